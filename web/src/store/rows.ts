/** What is saved: tables of rows. A row is only ever replaced by a later one, so two copies can always be merged. */

import type { Annotated, Exercise, Moment, Tagged } from "tactica";
import type { SiteKey } from "../sites";

export interface SavedGame {
  id: string;
  /** The name of the file or the site that it came from. */
  file: string;
  pgn: string;
  /** When it took the place of a copy that had no clocks or scores. */
  at?: number;
}

/** The moments of one game, for one player or, if `player` is empty, for both. */
export interface SavedReview {
  id: string;
  game: string;
  player: string;
  engine: string;
  /** When it was made, in milliseconds since 1970. */
  at: number;
  moments: Moment[];
  /** Every move with its verdict. A review may have been saved without it. */
  annotated?: Annotated;
}

/** A moment of a player's that was checked as an exercise. It has a `record` if it is fit to be set. */
export interface SavedExercise {
  id: string;
  game: string;
  player: string;
  moment: string;
  record?: Exercise;
}

/** A user name on a site, whose games were fetched. */
export interface Account {
  id: string;
  site: SiteKey;
  name: string;
  /** All its games before this time have come, as far back as they were asked for. */
  since?: number;
  /** How many of the latest were asked for, until they have all come. */
  most?: number;
  at: number;
}

/** The puzzles of one file. */
export interface PuzzleSet {
  id: string;
  name: string;
  puzzles: Tagged[];
}

/** One go at an exercise. The schedule is worked out from these. */
export interface Attempt {
  id: string;
  exercise: string;
  at: number;
  solved: boolean;
}

export interface Tables {
  games: SavedGame[];
  reviews: SavedReview[];
  sets: PuzzleSet[];
  attempts: Attempt[];
  exercises: SavedExercise[];
  accounts: Account[];
}

export type Table = keyof Tables;
export type Row = Tables[Table][number];
export type Ids = Partial<Record<Table, string[]>>;

export const TABLES: Table[] = ["games", "reviews", "sets", "attempts", "exercises", "accounts"];

export const NOTHING: Tables = { games: [], reviews: [], sets: [], attempts: [], exercises: [], accounts: [] };

/** Whether `row` is to take the place of `old`, which has the same id if it exists. */
export function supersedes(row: Row, old: Row | undefined): boolean {
  const timeOf = (it: Row) => ("at" in it && it.at) || 0;
  return !old || timeOf(row) > timeOf(old);
}

/** FNV-1a in 64 bits. Saved ids depend on it, so it must not change. */
export function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** The same for a game however its lines are broken. */
export const gameId = (pgn: string): string => fingerprint(pgn.trim().replace(/\s+/g, " "));

export const reviewId = (game: string, player: string): string => `${game} ${player}`;

export const exerciseRowId = (moment: string, player: string): string => `${moment} ${player}`;
