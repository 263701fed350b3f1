import assert from "node:assert/strict";
import test from "node:test";
import { annotate, counts, exercises, habits, outcomeOf, review, uciEngine, type AnnotateOptions } from "tactica";
import { all, command, STOCKFISH, stockfish } from "./support.js";

/** Black is mated when short of time, and then gives the queen away. */
const LOSSES = `[White "Rival"]
[Black "Pupil"]
[TimeControl "600"]

1. e4 e5 2. Bc4 Nc6 {[%clk 0:00:30]} 3. Qh5 Nf6 {[%clk 0:00:25]} 4. Qxf7# 1-0

[White "Rival"]
[Black "Pupil"]

1. e4 e5 2. Nf3 Qh4 1-0
`;

async function annotated(options: AnnotateOptions) {
  return (await all(annotate(LOSSES, { name: "a.pgn", ...options }))).filter((it) => "moves" in it);
}

async function moments() {
  const games = await all(review(LOSSES, { player: "Pupil", allowed: true }));
  return games.flatMap((game) => ("moments" in game ? game.moments : []));
}

test("annotated games are the command's", async () => {
  const expected = command(["annotate", "a.pgn", "--player", "Pupil"], { "a.pgn": LOSSES });
  assert.equal(expected[0]?.turning_point, 5);
  assert.deepEqual(await annotated({ player: "Pupil" }), expected);
});

test("they are the command's with an engine that answers later", async (context) => {
  const port = stockfish();
  context.after(() => {
    port.end();
  });
  assert.deepEqual(
    await annotated({ engine: await uciEngine(port), nodes: 20_000 }),
    command(["annotate", "a.pgn", "--engine", STOCKFISH, "--nodes", "20000"], { "a.pgn": LOSSES }),
  );
});

test("habits are one player's", async () => {
  const found = await habits(await annotated({ player: "Pupil" }));
  assert.deepEqual(
    found.habits.map((it) => [it.habit, it.count, it.clock?.short.count]),
    [
      ["enPrise", 1, 0],
      ["ignoredThreat", 1, 1],
    ],
  );
  await assert.rejects(habits(await annotated({})), { name: "InputError", message: /one player's/ });
});

test("blunders are counted as allowed, and a move that does as well is no miss", async () => {
  const allowed = await moments();
  assert.deepEqual(allowed.map(outcomeOf), ["allowed", "allowed"]);
  assert.deepEqual(await counts(allowed), [
    { motif: "hangingPiece", found: 0, missed: 0, allowed: 1 },
    { motif: "mate", found: 0, missed: 0, allowed: 1 },
  ]);
  assert.equal(outcomeOf({ outcome: "missed", course: "otherMove" }), "found");
});

test("blunders become exercises, which can be limited and skipped", async () => {
  const allowed = await moments();
  const set = await all(exercises(allowed));
  assert.deepEqual(set.map((it) => it.exercise.kind).sort(), ["avoid", "refute"]);
  assert.ok(set.find((it) => it.exercise.kind === "avoid")?.exercise.accepted.includes("g7g6"));
  assert.deepEqual(await all(exercises(allowed, { limit: 1 })), set.slice(0, 1));
  assert.deepEqual(await all(exercises(allowed, { skip: set.slice(0, 1).map((it) => it.id) })), set.slice(1));
});
