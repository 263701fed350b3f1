import { expect, test, vi } from "vitest";
import { PASS, framesAfter } from "../chess/frames";
import { INITIAL } from "../chess/position";

vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("addEventListener", () => undefined);
const { afterMoves, opened, positionHref, toPly, toStep } = await import("./address");

const game = { fen: INITIAL, moves: ["e2e4", "e7e5", "g1f3"], ply: 1 };
const path = (...moves: string[]) => [{ fen: INITIAL }, ...framesAfter(INITIAL, moves)];

test("a study comes back from its address", () => {
  const study = { fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1", moves: ["e1g1", "e8d8"], ply: 1, tried: ["e8e7"] };
  const { study: read, frame } = opened(new URLSearchParams(positionHref(study).split("?")[1]));
  expect(read).toEqual(study);
  expect(frame.fen).toBe("8/4k3/8/8/8/8/8/5RK1 w - - 2 2");
});

test.each([
  "ply=4&moves=e2e4",
  "ply=-1",
  "ply=x",
  "moves=e2e5",
  "moves=0000",
  "try=e7e5",
  "fen=8/8",
  "try=e2e4&step=2",
  "fork=1",
])("%s is refused", (query) => {
  expect(() => opened(new URLSearchParams(query))).toThrow(/legal|ply/);
});

test("a move follows the game, leaves it, or goes on from its end", () => {
  expect(afterMoves(game, path("e2e4"), "e7e5")).toEqual({ ...game, ply: 2 });
  expect(afterMoves(game, path("e2e4", "c7c5"), "g1f3")).toEqual({ ...game, tried: ["c7c5", "g1f3"] });
  expect(afterMoves(game, path(...game.moves), "b8c6")).toEqual({ ...game, moves: [...game.moves, "b8c6"], ply: 4 });
});

test("a move after a pass starts a new study there", () => {
  const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
  expect(afterMoves(game, path("e2e4", PASS), "d2d4")).toEqual({ fen, moves: ["d2d4"], ply: 1 });
});

test("a line that was tried stays while the board is in it, before it, or elsewhere in the game", () => {
  const study = { ...game, tried: ["c7c5", "g1f3"] };
  const shown = [toStep(study, 1), toStep(study, 0), toPly(study, 0), toPly(study, 3)].map((it) =>
    opened(new URLSearchParams(positionHref(it).split("?")[1])),
  );
  expect(shown.map(({ frame }) => frame.move?.san)).toEqual(["c5", "e4", undefined, "Nf3"]);
  for (const { branch } of shown) expect(branch.map(({ move }) => move?.san)).toEqual([undefined, "e4", "c5", "Nf3"]);
  expect(afterMoves(toStep(study, 0), path("e2e4"), "c7c5")).toEqual({ ...study, step: 1 });
});
