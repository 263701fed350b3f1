/** The calls on files. A bad record is one of the results, and a file that cannot be read at all an `InputError`. */

import { run, settings } from "./call.js";
import { InputError } from "./errors.js";
import * as native from "./native/tactica.js";
import type { AnnotateOptions, Contents, FileOptions, ReviewOptions, TagFileOptions } from "./options.js";
import type { Annotated, Tagged } from "./record.js";
import type { BadRecord, Game, Games, ReviewedGame } from "./results.js";

/** The module holds a copy of the file, and has 4 GiB at most. This is some 100,000 games, or a million puzzles. */
const MOST_MEBIBYTES = 256;

/** Tags each line of a file in CSV, TSV, JSON, PGN or EPD, in its order. */
export async function* tagFile(
  contents: Contents,
  options: TagFileOptions = {},
): AsyncGenerator<Tagged | BadRecord, void> {
  for await (const records of read<Tagged | BadRecord>("tag", contents, options)) {
    for (const record of records) yield record;
  }
}

/** Reads the games of a file in PGN, or in JSON from Lichess or Chess.com, and counts their players. */
export async function readGames(
  contents: Contents,
  options: Omit<FileOptions, "engine" | "nodes" | "effort"> = {},
): Promise<Games> {
  const found: Games = { games: [], players: [], failures: [] };
  for await (const items of read<Game | BadRecord | Pick<Games, "players">>("games", contents, options)) {
    for (const item of items) {
      if ("players" in item) found.players = item.players;
      else if ("error" in item) found.failures.push(item);
      else found.games.push(item);
    }
  }
  return found;
}

/** Finds the tactics that were found and missed in games, and gives each game as soon as it is done. */
export async function* review(
  contents: Contents,
  options: ReviewOptions = {},
): AsyncGenerator<ReviewedGame | BadRecord, void> {
  for await (const games of read<ReviewedGame | BadRecord>("review", contents, options)) yield* games;
}

/** Gives each move of some games its verdict and each error its reason, and gives each game as soon as it is done. */
export async function* annotate(
  contents: Contents,
  options: AnnotateOptions = {},
): AsyncGenerator<Annotated | BadRecord, void> {
  for await (const game of review(contents, { ...options, annotate: true })) {
    if ("error" in game) yield game;
    else if (game.annotated) yield game.annotated;
  }
}

function read<T>(call: string, contents: Contents, options: ReviewOptions): AsyncGenerator<T[], void> {
  const name = options.name ?? "input";
  const bytes = bytesOf(contents);
  if (bytes.length > MOST_MEBIBYTES * 2 ** 20) {
    throw new InputError(`${name}: the file is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  }
  const encoding = typeof contents === "string" ? undefined : options.encoding;
  return run<T>(() => native.Call.file(call, name, bytes, settings(options, { encoding })), options);
}

function bytesOf(contents: Contents): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (!("byteLength" in contents)) throw new TypeError("a file must be a string, a Uint8Array or an ArrayBuffer");
  return ArrayBuffer.isView(contents) ? contents : new Uint8Array(contents);
}
