import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const WORKER = new URL("../src/offline/offline.js", import.meta.url);

/** Writes the service worker beside the built app, with the list of its files and a hash of them. */
export function offline(): Plugin {
  return {
    name: "offline",
    writeBundle({ dir = "" }) {
      const names = readdirSync(dir).sort();
      const hash = names.reduce((sum, name) => sum.update(readFileSync(join(dir, name))), createHash("sha256"));
      const files = names.map((name) => (name === "index.html" ? "./" : name));
      const head = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${hash.digest("hex").slice(0, 16)}";\n`;
      writeFileSync(join(dir, "offline.js"), head + readFileSync(WORKER, "utf8"));
    },
  };
}
