/** The calls on one position. Each throws an `InputError` if the position or a move is bad. */

import { run, settings } from "./call.js";
import { Call } from "./native/tactica.js";
import type { LineOptions, Moves, TagOptions } from "./options.js";
import type { Judgement, Tagged, Threats } from "./record.js";

/**
 * Names the tactics in a line, as `tactica tag --to jsonl` does. With no moves it finds the line first, by the
 * built-in search unless an engine is given.
 */
export function tag(fen: string, moves: Moves = "", options: TagOptions = {}): Promise<Tagged> {
  return ask("tag", fen, moves, options, { explain: false });
}

/** As {@link tag}, with a sentence for each finding, a summary and the steps. */
export function explain(fen: string, moves: Moves = "", options: TagOptions = {}): Promise<Tagged> {
  return ask("tag", fen, moves, options, { explain: true });
}

/** Says how good the first move is, or with `setupMove` the second, what punishes it, and what was better. */
export function judge(fen: string, moves: Moves, options: LineOptions = {}): Promise<Judgement> {
  return ask("judge", fen, moves, options);
}

/** Says what each side threatens after any moves, and which men hang or are pinned. */
export function threats(fen: string, moves: Moves = "", options: LineOptions = {}): Promise<Threats> {
  return ask("threats", fen, moves, options);
}

async function ask<T>(call: string, fen: string, moves: Moves, options: TagOptions, more?: object): Promise<T> {
  if (typeof fen !== "string") throw new TypeError("the position must be a FEN, as a string");
  const text = typeof moves === "string" ? moves : moves.join(" ");
  for await (const [answer] of run<T>(() => Call.line(call, fen, text, settings(options, more)), options)) {
    if (answer) return answer;
  }
  throw new Error("the module gave no answer");
}
