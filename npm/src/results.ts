import type { Annotated, ExerciseKeys, Failure, Moment, Motif, Score, Tagged } from "./record.js";

/** A record or a game of a file that cannot be read. Tell it from the others by `"error" in it`. */
export interface BadRecord extends Failure {
  file: string;
  /** The line of the fault, from 1. */
  line: number;
  /** The file, the line and the cause, as the command prints them. */
  message: string;
}

/** The main line of a game, as far as any null move. */
export interface Game {
  /** Its `file:line`, which is the `game` of its moments. */
  id: string;
  white: string;
  black: string;
  tags: Record<string, string>;
  /** The position at its start. */
  fen: string;
  /** The moves in UCI. */
  moves: string[];
  san: string[];
  /** The seconds that were left after each move, where the game has them. */
  clocks: (number | null)[];
  /** White's score after each move, where the game has one. */
  evals: (Score | null)[];
}

/** What a file of games holds. */
export interface Games {
  games: Game[];
  /** Each player once, however the name is spelt, with the most games first. */
  players: { name: string; games: number }[];
  failures: BadRecord[];
}

export interface ReviewedGame {
  game: Game;
  /** The side of the player under review, if there is one. */
  side?: "white" | "black";
  moments: Moment[];
  /** The game with a verdict on each move, from the same pass, if `annotate` was asked for. */
  annotated?: Annotated;
}

/** A position from a player's own game, with what they are asked about it. */
export type Exercise = Tagged & { exercise: ExerciseKeys };

/** How often a player found, missed and allowed one motif. */
export interface Count {
  motif: Motif;
  found: number;
  missed: number;
  allowed: number;
}

/** A motif that a player misses or allows. */
export interface Weakness {
  motif: Motif;
  missed: number;
  allowed: number;
  /** The expected points that those lapses gave away, a win being 1. */
  cost: number;
  /** Its share of the exercises goes by this: its cost, and a little for each time that it came up. */
  weight: number;
}

/** One entry of the vocabulary. */
export interface ThemeEntry {
  name: string;
  definition: string;
  /** A motif may be the headline, a pattern has evidence too, and a convention only describes the line. */
  class: "motif" | "pattern" | "convention";
  /** Whether it is told from an engine's scores. */
  needsScores: boolean;
  example?: { fen: string; moves: string; source: string };
}
