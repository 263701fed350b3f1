/** The page's side of the workers. A call rejects with a message that is fit to show, or with its signal's reason. */

import type { Judgement, Moves } from "tactica";
import type { Calls } from "./calls";
import { type Args, type CallOptions, Channel, type Result } from "./channel";
import type { TaggedFile } from "./puzzles";

let shared: Channel | undefined;

/** Puts a short question to the worker that stays. */
export function ask<K extends keyof Calls>(call: K, args: Args<K>, options: CallOptions<K> = {}): Promise<Result<K>> {
  if (!shared || shared.isClosed) shared = new Channel();
  return shared.call(call, args, options);
}

/** Does long work in a worker of its own, so that short questions do not wait for it, and a stop is immediate. */
export function work<K extends keyof Calls>(call: K, args: Args<K>, options: CallOptions<K> = {}): Promise<Result<K>> {
  const channel = new Channel();
  return channel.call(call, args, options).finally(() => channel.close());
}

/** Judges the first move, or with `setupMove` the second. */
export function judge(
  fen: string,
  moves: Moves,
  options: { signal?: AbortSignal; setupMove?: boolean } = {},
): Promise<Judgement> {
  return ask("judge", [fen, moves, options.setupMove], options);
}

/** Tags and explains the first `limit` records of a puzzle file. */
export function tagFile(
  file: File,
  { limit, signal, onProgress }: { limit: number; signal?: AbortSignal; onProgress?: (share: number) => void },
): Promise<TaggedFile> {
  return work("tagFile", [file, limit], { signal, onNews: onProgress });
}
