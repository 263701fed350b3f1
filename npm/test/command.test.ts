/** The package gives the records that the command does. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { parse } from "smol-toml";
import { explain, judge, review, tag, tagFile, threats, uciEngine, type ReviewOptions } from "tactica";
import { all, BACK_RANK, command, DISTRACTION, GAMES, STOCKFISH, stockfish } from "./support.js";

const golden = new URL("../../golden/", import.meta.url);
const cases = readdirSync(golden)
  .filter((name) => name.endsWith(".toml"))
  .flatMap((name) => parse(readFileSync(new URL(name, golden), "utf8")).case as Record<string, string>[]);
const lines = cases.map(({ id, fen, setup, moves }) =>
  JSON.stringify({ id, fen, moves: [setup, moves].join(" ").trim(), setup: setup !== undefined }),
);

for (const [flags, options, step] of [
  [[], {}, 1],
  [["--explain"], { explain: true }, 2],
  [["--play-out"], { playOut: true }, 10],
  [["--engine", "builtin", "--nodes", "5000"], { engine: "builtin", nodes: 5000 }, 20],
] as const) {
  test(`the golden cases are tagged alike with [${flags.join(" ")}]`, async () => {
    const file = lines.filter((_, index) => index % step === 0).join("\n");
    const expected = command(["tag", "golden.jsonl", ...flags], { "golden.jsonl": file });
    assert.ok(expected.length > 500 / step);
    const records = await all(tagFile(file, { name: "golden.jsonl", ...options }));
    assert.deepEqual(
      records.map((it) => ("error" in it ? { id: it.id, error: it.error } : it)),
      expected,
    );
  });
}

/** Compares a call on one position with the command, whose id for it differs. */
async function compare(answer: Promise<{ id: string }>, ...args: string[]): Promise<void> {
  const record = await answer;
  assert.deepEqual(record, { ...command(args)[0], id: record.id });
}

async function compareReview(options: ReviewOptions, ...flags: string[]): Promise<void> {
  const games = await all(review(GAMES, { name: "games.pgn", ...options }));
  const expected = command(["review", "games.pgn", "--explain", ...flags], { "games.pgn": GAMES });
  assert.notEqual(expected.length, 0);
  assert.deepEqual(
    games.flatMap((game) => ("moments" in game ? game.moments : [])),
    expected,
  );
}

test("one position gets the command's answers", async () => {
  await compare(tag(DISTRACTION, ["g5", "Nh5", "Rxd5"]), "tag", "--fen", DISTRACTION, "--moves", "g5 Nh5 Rxd5");
  await compare(explain(DISTRACTION), "tag", "--fen", DISTRACTION, "--explain", "--engine", "builtin");
  await compare(judge(BACK_RANK, "Rb2"), "judge", "--fen", BACK_RANK, "--moves", "Rb2");
  await compare(judge(DISTRACTION, "Kh2 h6"), "judge", "--fen", DISTRACTION, "--moves", "Kh2 h6");
  await compare(threats(BACK_RANK), "threats", "--fen", BACK_RANK);
  await compare(threats(BACK_RANK, "Rb2 Rd8#"), "threats", "--fen", BACK_RANK, "--moves", "Rb2 Rd8#");
});

test("a review has the command's moments", async () => {
  await compareReview({});
  await compareReview({ engine: "none" }, "--engine", "none");
  await compareReview({ nodes: 20_000 }, "--nodes", "20000");
  await compareReview({ player: "Duke", allowed: true }, "--player", "Duke", "--allowed");
  await compareReview({ player: "morphy" }, "--player", "morphy");
});

// What Stockfish answers depends on all that it was asked before, so the questions must come in the same order.
test("an engine that answers later gives the command's records", async (context) => {
  const port = stockfish();
  context.after(() => {
    port.end();
  });
  const engine = await uciEngine(port);
  assert.match(engine.name, /^Stockfish/);
  const [options, flags] = [{ engine, nodes: 20_000 }, ["--engine", STOCKFISH, "--nodes", "20000"]];
  await compare(explain(DISTRACTION, "", options), "tag", "--fen", DISTRACTION, "--explain", ...flags);
  await compare(judge(DISTRACTION, "Rxd5", options), "judge", "--fen", DISTRACTION, "--moves", "Rxd5", ...flags);
  await compare(threats(BACK_RANK, "", options), "threats", "--fen", BACK_RANK, ...flags);
  await compareReview(options, ...flags);
});
