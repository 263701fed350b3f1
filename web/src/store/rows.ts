/** What is saved: four tables of rows. Only a review is ever replaced, so two copies can always be merged. */

import type { Moment, Tagged } from "tactica";

export interface SavedGame {
  id: string;
  /** The name of the file that it came in. */
  file: string;
  pgn: string;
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
}

export type Table = keyof Tables;
export type Row = Tables[Table][number];
export type Ids = Partial<Record<Table, string[]>>;

export const TABLES: Table[] = ["games", "reviews", "sets", "attempts"];

/** Whether `row` is to take the place of `old`, which has the same id if it exists. */
export function supersedes(row: Row, old: Row | undefined): boolean {
  return !old || ("at" in row && "at" in old && row.at > old.at);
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
