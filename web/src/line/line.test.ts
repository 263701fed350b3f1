import { expect, test } from "vitest";
import { numbered } from "../chess/frames";
import { negated, scoreText } from "../chess/score";
import { type Branch, lineOf, variationOf } from "./line";

const line = lineOf({
  fen: "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1",
  moves: ["g4g5", "f6h5", "d1d5"],
  motifs: [],
});
const movesOf = ({ path }: Branch) => path.flatMap(({ move }) => (move ? numbered(move) : [])).join(" ");

test("a threat and a danger follow a pass, and a defence takes the place of the reply", () => {
  expect(movesOf(variationOf(line, { kind: "threat", ply: 2, moves: ["g5f6"] }))).toBe("1. g5 1… pass 2. gxf6");
  expect(movesOf(variationOf(line, { kind: "danger", ply: 1, moves: ["d5f3"] }))).toBe("1. pass 1… Bf3");
  expect(movesOf(variationOf(line, { kind: "defence", ply: 1, moves: ["d5f3"] }))).toBe("1. g5 1… Bf3");
});

test("a score is told for either side", () => {
  const scores = [{ cp: 270 }, { cp: -3 }, { mate: 2 }];
  expect(scores.map(scoreText)).toEqual(["+2.7", "0.0", "mate in 2"]);
  expect(scores.map(negated).map(scoreText)).toEqual(["−2.7", "0.0", "mated in 2"]);
});
