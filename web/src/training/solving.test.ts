import { judge } from "tactica";
import { expect, test } from "vitest";
import { answerOfJudge, answerOfRecord } from "./answers";
import type { Puzzle } from "./exercise";
import { failedAgain, freshRound, nextPlace, withResult } from "./progress";
import { scheduleOf } from "./schedule";
import { askHint, attempt, begin, hear, phaseOf, reply, show } from "./solving";

const DAY = 24 * 60 * 60 * 1000;
const puzzle = (fen: string, moves: string): Puzzle => ({ fen, moves: moves.split(" "), motifs: [], headline: [] });
const LADDER = puzzle("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "a2a7 h8g8 b1b8");

test("a line that ends with the opponent's move is done after the solver's last", () => {
  expect(phaseOf(attempt(begin({ ...LADDER, moves: ["a2a7", "h8g8"] }), "a2a7"))).toBe("done");
});

test("castling is right in either spelling", () => {
  const castling = puzzle("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1");
  expect(["e1g1", "e1h1", "h1f1"].map((uci) => phaseOf(attempt(begin(castling), uci)))).toEqual([
    "done",
    "done",
    "judging",
  ]);
});

test("a mate before the line's end ends it", () => {
  const slow = puzzle("6k1/R7/8/8/8/8/8/1R4K1 w - - 0 1", "g1g2 g8h8 b1b8");
  const state = attempt(begin(slow), "b1b8");
  expect([phaseOf(state), state.isClean]).toEqual(["done", true]);
});

test("with no motif the first hint is the man, and each move has its own hints", () => {
  const hinted = askHint(askHint(begin(LADDER)));
  expect([askHint(begin(LADDER)).hint, hinted.hint, hinted.isClean]).toEqual(["man", "move", false]);
  expect(askHint(reply(attempt(hinted, "a2a7"))).hint).toBe("man");
});

test("an answer that comes after the solution was shown is dropped", () => {
  const shown = show(attempt(begin(LADDER), "b1b7"));
  expect(hear(shown, { kind: "mates", text: "", moves: ["h8g8", "a2a8"] })).toBe(shown);
});

test("with no search, a mate by promotion is found as a refutation", () => {
  const record = puzzle("6k1/8/8/8/8/8/1p3PPP/1R4K1 w - - 0 1", "b1b2");
  expect(answerOfRecord(record.fen, "b1a1", record)).toMatchObject({ text: "Ra1 allows mate.", moves: ["b2a1q"] });
});

test("a move that keeps a won game and lets a mate go is a wrong try", async () => {
  const judged = await judge("4r1k1/5ppp/8/q7/8/8/P4PPP/1R4K1 b - - 1 30", "Qxa2");
  expect(answerOfJudge({ ...judged, verdict: "good", reason: "missesMate" }).kind).toBe("wrong");
});

test("any sound move is a safe one, but never the move of the game", () => {
  const question = { kind: "avoid" as const, accepted: ["g1g2", "g1f2"], played: "g1h1" };
  const state = begin({ ...LADDER, moves: ["g1g2"] }, true, question);
  const good = { kind: "good" as const, text: "", moves: [] };
  const ends = [attempt(state, "g1f2"), hear(attempt(state, "g1f1"), good), hear(attempt(state, "g1h1"), good)];
  expect(ends.map((end) => [phaseOf(end), end.isClean])).toEqual([
    ["done", true],
    ["done", true],
    ["asking", false],
  ]);
});

test("the first result stands, and a round comes back to what was skipped", () => {
  const skipped = withResult(withResult(freshRound(2), 1, false), 1, true);
  expect([skipped.results, nextPlace(skipped, 1)]).toEqual([[null, false], 0]);
  expect(failedAgain(skipped)).toMatchObject({ queue: [1], first: [null, false] });
});

test("intervals grow with each success, shrink after a failure, and do not depend on the order of a merge", () => {
  const tries = (...days: [number, boolean][]) =>
    days.map(([day, solved]) => ({ id: `${day}`, exercise: "a", at: day * DAY, solved }));
  const wait = (...days: [number, boolean][]) =>
    (scheduleOf(tries(...days)).get("a") ?? NaN) / DAY - Math.max(...days.map(([day]) => day));
  expect(wait([0, false])).toBe(1);
  expect(wait([0, true])).toBeGreaterThan(1);
  expect(wait([0, true], [3, true])).toBeGreaterThan(wait([0, true]));
  expect(wait([0, true], [3, false])).toBeLessThan(wait([0, true]));
  expect(wait([0, false], [0.5, true])).toBe(0.5);
  expect(wait([3, true], [0, false])).toBe(wait([0, false], [3, true]));
});
