/** All that a worker can be asked. */

import * as tactica from "tactica";
import { withEngine } from "./engine";
import { exercises, firstLook, review } from "./games";
import type { Context } from "./messages";
import { tagFile } from "./puzzles";
import { kindOf, readFile, readPasted } from "./reading";
import { lean, readable } from "./wording";

/**
 * Someone waits at the board for these answers, and a list of threats takes some twenty searches. So Stockfish gets
 * a half and a quarter of the command's nodes.
 */
const NODES = { line: 100_000, threats: 50_000 };

function scored<T>(nodes: number, signal: AbortSignal, call: (options: tactica.Options) => Promise<T>): Promise<T> {
  return withEngine((engine) => call({ engine, signal, nodes: engine === "builtin" ? undefined : nodes })).then(lean);
}

export const calls = {
  start: () => Promise.all([tactica.init(), withEngine(() => Promise.resolve())]),
  /** Finds the best line, after the opponent's `moves` if there is one. */
  explain: ({ signal }: Context, fen: string, moves: string[]) =>
    scored(NODES.line, signal, (options) =>
      tactica.explain(fen, moves, { ...options, setupMove: moves.length > 0, playOut: true }),
    ),
  judge: ({ signal }: Context, fen: string, moves: tactica.Moves, setupMove?: boolean) =>
    scored(NODES.line, signal, (options) => tactica.judge(fen, moves, { ...options, setupMove })),
  threats: ({ signal }: Context, fen: string, moves: string[]) =>
    scored(NODES.threats, signal, (options) => tactica.threats(fen, moves, options)),
  weaknesses: (_: Context, moments: tactica.Moment[]) => tactica.weaknesses(readable(moments)),
  habits: (_: Context, games: tactica.Annotated[]) => tactica.habits(games),
  exercises,
  firstLook,
  kindOf,
  readFile,
  readPasted,
  review,
  tagFile,
};

export type Calls = typeof calls;
