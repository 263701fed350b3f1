/**
 * Compares the package with the command on a file of puzzles: the same records, and the CPU time of each.
 *
 *     TACTICA=../target/release/tactica npx tsx scripts/measure.ts puzzles.csv [ROUNDS]
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tag, tagFile, type Tagged } from "tactica";
import { all, command, TACTICA } from "../test/support.js";

/** So many of the file's records are compared. */
const COMPARED = 5000;

const [path = "", rounds = "7"] = process.argv.slice(2);
const bytes = readFileSync(path);

async function seconds(work: () => Promise<void>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function nativeSeconds(): number {
  const script = 'TIMEFORMAT="%U %S"; { time "$0" tag "$1" --threads 1 --to jsonl >/dev/null 2>&1; } 2>&1';
  const times = execFileSync("bash", ["-c", script, TACTICA, path], { encoding: "utf8" });
  return times.split(" ").reduce((sum, time) => sum + Number(time), 0);
}

let count = 0;
const best = { command: Infinity, tagFile: Infinity };
for (let round = 0; round < Number(rounds); round++) {
  best.command = Math.min(best.command, nativeSeconds());
  const time = await seconds(async () => {
    count = 0;
    for await (const record of tagFile(bytes)) count += Number("fen" in record);
  });
  best.tagFile = Math.min(best.tagFile, time);
}
for (const [name, time] of Object.entries(best)) {
  console.log(
    `${name}: ${Math.round(count / time)} lines a second, ${(best.command / time).toFixed(2)} of the command`,
  );
}

const sample = bytes
  .toString()
  .split("\n", COMPARED + 1)
  .join("\n");
let records: Tagged[] = [];
for (const flags of [["--explain"], []]) {
  records = (await all(tagFile(sample, { name: "sample.csv", explain: flags.length > 0 }))).filter((it) => "fen" in it);
  assert.deepEqual(records, command(["tag", "sample.csv", ...flags], { "sample.csv": sample }));
  console.log(`${records.length} records are the command's with [${flags.join(" ")}]`);
}

let fastest = Infinity;
for (let round = 0; round < Number(rounds); round++) {
  const time = await seconds(async () => {
    for (const { fen, moves } of records) await tag(fen, moves);
  });
  fastest = Math.min(fastest, time);
}
console.log(`tag, a call for each: ${Math.round(records.length / fastest)} lines a second`);
