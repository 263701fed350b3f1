/** Writes `src/vocabulary.ts` from the module, so that names and definitions can be shown without loading it. */

import { readFileSync, writeFileSync } from "node:fs";
import { catalogue, initSync, themes } from "../src/native/tactica.js";

initSync({ module: readFileSync(new URL("../src/native/tactica_bg.wasm", import.meta.url)) });
const entries = JSON.parse(themes()) as [string, unknown][];

writeFileSync(
  new URL("../src/vocabulary.ts", import.meta.url),
  `// Generated from the registry of themes by \`scripts/vocabulary.ts\`.

import type { Theme } from "./record.js";
import type { ThemeEntry } from "./results.js";

/** The vocabulary, by key. */
export const themes: Readonly<Record<Theme, ThemeEntry>> = {
${entries.map(([key, entry]) => `  ${key}: ${JSON.stringify(entry)},`).join("\n")}
};

/** The English template of every message, by its id. Blanks are in braces. */
export const catalogue: Readonly<Record<string, string>> = ${catalogue()};
`,
);
