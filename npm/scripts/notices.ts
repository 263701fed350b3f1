/** Prints the licences of the Rust libraries inside the module. */

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  source: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";

function cargo(command: string): string {
  return execFileSync("cargo", [...command.split(" "), "--locked", "--quiet"], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

/** Where the choice is ours, we take MIT's terms. */
function licences(folder: string): string[] {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const hasMit = files.some((name) => /mit/i.test(name));
  const chosen = files.filter((name) => !hasMit || /mit|whatwg/i.test(name));
  return chosen.sort().map((name) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

const linked = cargo(`tree --package tactica-wasm --target ${TARGET} --edges normal,no-proc-macro --prefix none`);
const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`)) as {
  packages: Crate[];
};

const holders = new Map<string, string[]>();
for (const { name, version, license, source, manifest_path } of packages) {
  if (source === null || !names.has(`${name} v${version}`)) continue;
  const text = licences(dirname(manifest_path)).join("\n\n");
  holders.set(text, [...(holders.get(text) ?? []), `${name} ${version} (${license ?? "see below"})`]);
}

console.log("Tactica's WebAssembly module holds Rust's standard library (MIT OR Apache-2.0) and these libraries.");
for (const [text, crates] of holders) console.log(`\n${"=".repeat(80)}\n${crates.join("\n")}\n\n${text}`);
