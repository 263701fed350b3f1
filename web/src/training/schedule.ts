/** When each exercise is due. Only the attempts are saved, so two histories merge into one schedule. */

import { type Card, createEmptyCard, fsrs, Rating } from "ts-fsrs";
import type { Attempt } from "../store/rows";
import type { Exercise } from "./exercise";

/** About five minutes' work. */
export const ROUND_SIZE = 10;

/** Steps of minutes are left out: a round repeats its own failures. */
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** From an exercise's id to the time at which it is due. A new one has none. */
export type Schedule = Map<string, number>;

export function scheduleOf(attempts: readonly Attempt[]): Schedule {
  const cards = new Map<string, Card>();
  const failed = new Set<string>();
  for (const { exercise, at, solved } of attempts.toSorted((a, b) => a.at - b.at)) {
    const card: Card = cards.get(exercise) ?? createEmptyCard<Card>(new Date(at));
    // Solving it ahead of its time must not put off the return of one that was just failed.
    if (solved && at < card.due.getTime() && failed.has(exercise)) continue;
    if (solved) failed.delete(exercise);
    else failed.add(exercise);
    cards.set(exercise, scheduler.next(card, new Date(at), solved ? Rating.Good : Rating.Again).card);
  }
  return new Map(Array.from(cards, ([exercise, card]) => [exercise, card.due.getTime()]));
}

export interface Plan {
  /** These and `later` have the earliest first. */
  due: Exercise[];
  fresh: Exercise[];
  later: Exercise[];
}

export function planOf(exercises: Exercise[], schedule: Schedule, now: number): Plan {
  const dueAt = ({ id }: Exercise) => schedule.get(id) ?? now;
  const seen = exercises.filter(({ id }) => schedule.has(id)).sort((a, b) => dueAt(a) - dueAt(b));
  return {
    due: seen.filter((exercise) => dueAt(exercise) <= now),
    fresh: exercises.filter(({ id }) => !schedule.has(id)),
    later: seen.filter((exercise) => dueAt(exercise) > now),
  };
}

/** What is due, then what is new. With neither, what is due next. */
export function roundOf({ due, fresh, later }: Plan): Exercise[] {
  return (due.length + fresh.length > 0 ? [...due, ...fresh] : later).slice(0, ROUND_SIZE);
}
