/** The exercises that the saved data holds: each player's own, and each file's puzzles. */

import { type Exercise as Made, type Moment, type Tagged, outcomeOf } from "tactica/records";
import { dateOf, tagOf } from "../annotated/tags";
import type { Tables } from "../store/rows";
import { type Exercise, exerciseId } from "./exercise";

export interface Deck {
  id: string;
  name: string;
  exercises: Exercise[];
  /** Whether it is a set of puzzles, which can be removed. */
  isSet: boolean;
}

function originOf(record: Tagged): string {
  const [white, black, rating] = ["White", "Black", "Rating"].map((name) => tagOf(record.source, name));
  const parts = [
    white && black ? `${white} – ${black}` : record.id,
    dateOf(record.source),
    rating && `rated ${rating}`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

const ofPuzzle = (record: Tagged): Exercise => ({ id: exerciseId(record), record, origin: originOf(record) });

const ofOwn = (record: Made): Exercise => ({
  ...ofPuzzle(record),
  question: record.exercise,
  motif: record.exercise.motif,
  afterword: record.exercise.answer,
});

const ofMiss = (moment: Moment): Exercise => ({
  ...ofPuzzle(moment),
  question: moment.spoilt ? undefined : { played: moment.played },
  afterword: moment.account,
});

const distinct = (exercises: Exercise[]) => [...new Map(exercises.map((it) => [it.id, it])).values()];

export const ownDeckId = (player: string): string => `own ${player}`;

export function decksOf({ reviews, sets, exercises, attempts }: Tables): Deck[] {
  const tried = new Set(attempts.map(({ exercise }) => exercise));
  const own = [...new Set(reviews.map(({ player }) => player))].map((player) => {
    const moments = reviews.flatMap((review) => (review.player === player ? review.moments : []));
    // A miss that has a schedule keeps it, whether or not it was made an exercise.
    const scheduled = moments.filter((moment) => outcomeOf(moment) === "missed" && tried.has(exerciseId(moment)));
    const made = exercises.flatMap((row) => (row.player === player && row.record) || []);
    const name = player ? `Games of ${player}` : "Your games";
    const all = distinct([...scheduled.map(ofMiss), ...made.map(ofOwn)]);
    return { id: ownDeckId(player), name, exercises: all, isSet: false };
  });
  const files = sets.map(({ id, name, puzzles }) => ({
    id,
    name,
    exercises: distinct(puzzles.map(ofPuzzle)),
    isSet: true,
  }));
  return [...own, ...files].filter(({ exercises }) => exercises.length > 0);
}

export const motifsOf = ({ record, motif }: Exercise): readonly string[] => (motif ? [motif] : record.headline);

/** The exercises that train a motif, or all if it is empty. */
export const onMotif = ({ exercises }: Deck, motif: string): Exercise[] =>
  motif ? exercises.filter((exercise) => motifsOf(exercise).includes(motif)) : exercises;
