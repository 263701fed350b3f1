/** What stored moments and annotated games tell of one player. Each throws an `InputError` for anything else. */

import { run, settings } from "./call.js";
import { InputError, refusing } from "./errors.js";
import { init } from "./load.js";
import * as native from "./native/tactica.js";
import type { ExerciseOptions } from "./options.js";
import type { Annotated, Habits, Moment } from "./record.js";
import type { Count, Exercise, Weakness } from "./results.js";

/** The motifs that the player missed or allowed in some moments, the greatest cost first. */
export function weaknesses(moments: Iterable<Moment>): Promise<Weakness[]> {
  return tally(moments, (rows) => native.weaknesses(rows));
}

/** The moments by motif, as the command's table has them: the most missed and allowed first. */
export function counts(moments: Iterable<Moment>): Promise<Count[]> {
  return tally(moments, (rows) => native.counts(rows));
}

/** How the player's errors come about, in games that were annotated for that player. */
export function habits(games: Iterable<Annotated>): Promise<Habits> {
  return tally(games, (rows) => native.habits(rows));
}

/** Exercises on the player's misses and blunders, in the order of their weaknesses, each checked by a deeper search. */
export async function* exercises(
  moments: Iterable<Moment>,
  options: ExerciseOptions = {},
): AsyncGenerator<Exercise, void> {
  const rows = written(moments);
  for await (const set of run<Exercise>(() => native.Call.exercises(rows, settings(options)), options)) yield* set;
}

async function tally<T>(stored: Iterable<object>, count: (rows: string[]) => string): Promise<T> {
  await init();
  const rows = written(stored);
  return JSON.parse(refusing(InputError, () => count(rows))) as T;
}

function written(stored: Iterable<object>): string[] {
  return Array.from(stored, (one) => JSON.stringify(one));
}
