/** The exercises that the saved data holds: each player's misses, and each file's puzzles. */

import type { Moment, Tagged } from "tactica/records";
import type { PuzzleSet, SavedReview } from "../store/rows";
import { type Exercise, exerciseId } from "./exercise";

export interface Deck {
  id: string;
  name: string;
  exercises: Exercise[];
  /** Whether it is a set of puzzles, which can be removed. */
  isSet: boolean;
}

/** A tag of the source, unless it is empty or PGN's sign for unknown. */
function tag({ source }: Tagged, name: string): string | undefined {
  const value: unknown = source[name];
  const text = typeof value === "string" || typeof value === "number" ? String(value) : "";
  return text && !text.startsWith("?") ? text : undefined;
}

function originOf(record: Tagged): string {
  const [white, black, rating] = ["White", "Black", "Rating"].map((name) => tag(record, name));
  const parts = [white && black ? `${white} – ${black}` : record.id, tag(record, "Date"), rating && `rated ${rating}`];
  return `${parts.filter(Boolean).join(", ")}.`;
}

const ofPuzzle = (record: Tagged): Exercise => ({ id: exerciseId(record), record, origin: originOf(record) });

function ofMiss(moment: Moment): Exercise {
  const { spoilt, played_san: played } = moment;
  return {
    ...ofPuzzle(moment),
    afterword: spoilt ? `The game began it, and went wrong with ${spoilt.played_san}.` : `The game went ${played}.`,
  };
}

/** A tactic passed over for a move that does as well is no miss. */
const isOwnMiss = ({ outcome, allowed_by: allowedBy, course }: Moment) =>
  outcome === "missed" && allowedBy === undefined && course !== "otherMove";

const distinct = (exercises: Exercise[]) => [...new Map(exercises.map((it) => [it.id, it])).values()];

export function decksOf(reviews: SavedReview[], sets: PuzzleSet[]): Deck[] {
  const own = [...new Set(reviews.map(({ player }) => player))].map((player) => {
    const moments = reviews.flatMap((review) => (review.player === player ? review.moments : []));
    const name = player ? `Missed by ${player}` : "Missed in your games";
    return { id: `misses ${player}`, name, exercises: distinct(moments.filter(isOwnMiss).map(ofMiss)), isSet: false };
  });
  const files = sets.map(({ id, name, puzzles }) => ({
    id,
    name,
    exercises: distinct(puzzles.map(ofPuzzle)),
    isSet: true,
  }));
  return [...own, ...files].filter(({ exercises }) => exercises.length > 0);
}

/** The exercises that a motif heads, or all if it is empty. */
export const onMotif = ({ exercises }: Deck, motif: string): Exercise[] =>
  motif ? exercises.filter(({ record }) => record.headline.includes(motif)) : exercises;
