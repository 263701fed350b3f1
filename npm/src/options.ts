import type { Engine } from "./engine.js";

/** What every call takes. */
export interface Options {
  /** An engine of your own, or the built-in search. */
  engine?: Engine | "builtin" | undefined;
  /**
   * How hard to look. In tagging, `"quick"` says only what a whole, checked solution shows, so it goes with neither
   * `explain`, `playOut` nor `engine`, and `"deep"` spends up to about a second on a line. In the calls that weigh moves
   * they are a quarter of the default `nodes` and four times as many.
   */
  effort?: "quick" | "normal" | "deep" | undefined;
  /** The nodes for each of the engine's main searches. The default depends on the call. */
  nodes?: number | undefined;
  /** The language of the piece letters, such as `"de"`. */
  letters?: string | undefined;
  /** Stops the call, which then throws the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** What a call on one position takes. */
export interface LineOptions extends Options {
  /** The id of the record. */
  id?: string | undefined;
  /** Whether the first move is the opponent's, as in Lichess's puzzles. */
  setupMove?: boolean | undefined;
}

export interface TagOptions extends LineOptions {
  /** Whether to continue a line that stops before its payoff. */
  playOut?: boolean | undefined;
  /** The solver's advantage in centipawns, for `crushing`, `advantage` and `equality`. */
  cp?: number | undefined;
}

/** Moves in SAN or UCI. A string may hold several, with move numbers. */
export type Moves = string | readonly string[];

/** The text of a file, or its bytes, plain or packed with gzip. */
export type Contents = string | Uint8Array | ArrayBuffer;

/** What a call on a file takes. */
export interface FileOptions extends Options {
  /** Stands for the file in ids and messages. Its extension tells the format, which is otherwise recognised. */
  name?: string | undefined;
  /** The encoding of bytes with no byte-order mark, such as `"latin1"`. The default is UTF-8. */
  encoding?: string | undefined;
  /** Hears what the command prints as a warning. */
  onWarning?: ((message: string) => void) | undefined;
  /** Hears how far the work is. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** In a review these are games, and `done` counts the part of the one in hand. Otherwise they are bytes. */
export interface Progress {
  done: number;
  total: number;
}

export interface TagFileOptions extends FileOptions {
  /** Whether the first move is the opponent's. The default is what the file says, and yes for Lichess's rows. */
  setupMove?: boolean | undefined;
  /** Whether to continue a line that stops before its payoff. */
  playOut?: boolean | undefined;
  /** Whether the records have their sentences, summary and steps. */
  explain?: boolean | undefined;
}

export interface AnnotateOptions extends FileOptions {
  /** Only this player's games, each of which then has the player's `side`. */
  player?: string | undefined;
  /** The ids of games to leave out. */
  skip?: readonly string[] | undefined;
}

export interface ExerciseOptions extends Omit<Options, "letters" | "effort"> {
  /** The most exercises to give. */
  limit?: number | undefined;
  /** The ids of moments to leave out, such as those that an earlier call has checked. */
  skip?: readonly string[] | undefined;
  /** Hears how many of the moments have been checked. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface ReviewOptions extends Omit<FileOptions, "engine"> {
  /** The default is the built-in search. With `"none"`, only the games' own evaluations show a miss. */
  engine?: Engine | "builtin" | "none" | undefined;
  /** Only this player's games and moments. Some words of the name will do, if they fit one player. */
  player?: string | undefined;
  /** Whether to give the tactics that the player allowed as well. */
  allowed?: boolean | undefined;
  /** The ids of games to leave out, such as those that an earlier call has reviewed. */
  skip?: readonly string[] | undefined;
  /** Whether each game is `annotated` too, by the same pass. */
  annotate?: boolean | undefined;
  /** `false` leaves out the summary and the steps. */
  explain?: boolean | undefined;
}
