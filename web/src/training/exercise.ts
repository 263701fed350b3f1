import type { Shown } from "../line/line";

export type Puzzle = Shown & { headline: readonly string[] };

/** A line to be found. */
export interface Exercise {
  id: string;
  record: Puzzle;
  /** Where it is from. This is shown at once, so it must not give the solution away. */
  origin: string;
  /** Shown with the solution. */
  afterword?: string;
}

/** The same for a position and its first move wherever they come from, so that they have one schedule. */
export const exerciseId = ({ fen, moves }: Puzzle): string => [...fen.split(" ").slice(0, 4), moves[0]].join(" ");
