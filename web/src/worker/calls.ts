/** All that a worker can be asked. */

import * as tactica from "tactica";
import { withEngine } from "./engine";
import { playersOf, readFile, readPasted, review } from "./games";
import type { Context } from "./messages";
import { tagFile } from "./puzzles";

export const calls = {
  start: () => withEngine(() => tactica.init()),
  /** Finds the best line, after the opponent's `moves` if there is one. */
  explain: ({ signal }: Context, fen: string, moves: string[]) =>
    withEngine((engine) => tactica.explain(fen, moves, { engine, signal, setupMove: moves.length > 0, playOut: true })),
  judge: ({ signal }: Context, fen: string, moves: tactica.Moves, setupMove?: boolean) =>
    withEngine((engine) => tactica.judge(fen, moves, { engine, signal, setupMove })),
  threats: ({ signal }: Context, fen: string, moves: string[]) =>
    withEngine((engine) => tactica.threats(fen, moves, { engine, signal })),
  weaknesses: (_: Context, moments: tactica.Moment[]) => tactica.weaknesses(moments),
  playersOf,
  readFile,
  readPasted,
  review,
  tagFile,
};
