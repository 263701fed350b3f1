import type { Score } from "./record.js";

/** One question to an engine. The position has a legal move. */
export interface Search {
  fen: string;
  /** How many nodes to spend. */
  nodes: number;
  /** How many first moves to give a line for. The position has at least so many. */
  variations: number;
  /** Whether castling is written as king takes rook. */
  chess960: boolean;
  /** An earlier position and the moves from it to `fen`, where they could tell a repetition. */
  history?: { fen: string; moves: string[] };
}

/** A line in UCI, with its score for the side that makes the first move. */
export interface ScoredLine {
  score: Score;
  moves: string[];
}

/** Something that searches positions. It may answer at once or later. */
export interface Engine {
  /** Forgets earlier searches, so that what follows does not depend on them. */
  reset?(): void | Promise<void>;
  /** The best lines, best first, each with a different first move. */
  search(search: Search): ScoredLine[] | Promise<ScoredLine[]>;
}
