/**
 * Compares the package with the command on a file of puzzles: the same records, and the CPU time of each.
 *
 *     TACTICA=../target/release/tactica npx tsx scripts/measure.ts puzzles.csv [--explain]
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tagFile } from "tactica";
import { all, TACTICA } from "../test/support.js";

const [name = "", ...flags] = process.argv.slice(2);

// The shell's `times` ends with the user and system time of its children.
const script = '"$0" tag "$@" --threads 1 --to jsonl; times';
const output = execFileSync("bash", ["-c", script, TACTICA, name, ...flags], { encoding: "utf8", maxBuffer: 2 ** 28 });
const lines = output.trimEnd().split("\n");
const times = [...(lines.splice(-2)[1] ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
const native = times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);

const before = process.cpuUsage();
const records = await all(tagFile(readFileSync(name), { name, explain: flags.includes("--explain") }));
const { user, system } = process.cpuUsage(before);
const own = (user + system) / 1e6;

assert.equal(records.length, lines.length);
for (const [index, record] of records.entries()) {
  assert.deepEqual("error" in record ? { id: record.id, error: record.error } : record, JSON.parse(lines[index] ?? ""));
}
console.log(`All ${records.length} records are the command's.`);
console.log(`CPU time: ${native.toFixed(1)} s for the command, ${own.toFixed(1)} s here, loading included.`);
console.log(`That is ${(native / own).toFixed(2)} of the command's speed.`);
