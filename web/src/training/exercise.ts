import type { Exercise as Made } from "tactica/records";
import type { Shown } from "../line/line";

/** Another move that counts at a ply of a line, and if it mates, the rest of that mate. */
export interface Accepted {
  ply: number;
  moves: string[];
  mates?: boolean;
}

/** A page that has no judge has the moves that the judge accepts, and what punished the blunder of an exercise. */
export type Puzzle = Shown & { headline: readonly string[]; accepted?: Accepted[]; exercise?: Made["exercise"] };

/** What is asked, where that is more than to find a line. With `avoid`, any sound move will do. */
export type Question = Partial<Pick<Made["exercise"], "kind" | "prompt" | "accepted" | "played">>;

/** A line to be found. */
export interface Exercise {
  id: string;
  record: Puzzle;
  question?: Question;
  /** What it trains, if that is not its headline. */
  motif?: string;
  /** Where it is from. This is shown at once, so it must not give the solution away. */
  origin: string;
  /** Shown with the solution. */
  afterword?: string;
}

/** The same for a position and its first move wherever they come from, so that they have one schedule. */
export const exerciseId = ({ fen, moves }: Puzzle): string => [...fen.split(" ").slice(0, 4), moves[0]].join(" ");
