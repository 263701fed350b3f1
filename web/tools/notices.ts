import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PIECES = new URL("../../crates/render/assets/LICENSE-pieces", import.meta.url);

/** The folders of the packages that some modules come from. */
function packagesOf(modules: string[]): string[] {
  const folders = modules.flatMap((id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)].sort();
}

/** A package's name and licence. The GPL is the project's own licence, so it is named and not repeated. */
function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    name: string;
    version: string;
    license: string;
  };
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file && !license.startsWith("GPL") ? readFileSync(join(folder, file), "utf8") : "";
  return `${name} ${version}, ${license}\n\n${text}`.trim();
}

/**
 * Keeps the licence notices of what is bundled, and the files `more`: in the file `into`, or else in a comment that
 * ends the script.
 */
export function notices(into?: string, ...more: URL[]): Plugin {
  return {
    name: "notices",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const packages = packagesOf(chunks.flatMap((chunk) => chunk.moduleIds));
      const own = "Tactica is free software under the GNU General Public License, version 3 or later. It includes:";
      const text = [
        own,
        ...packages.map(noticeOf),
        ...[PIECES, ...more].map((file) => readFileSync(file, "utf8").trim()),
      ].join("\n\n");
      if (into) this.emitFile({ type: "asset", fileName: into, source: `${text}\n` });
      else for (const chunk of chunks) chunk.code += `/*!\n${text}\n*/\n`;
    },
  };
}
