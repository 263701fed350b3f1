/** The round in hand, which outlasts a reload and a visit to another screen. */

import { store } from "../store";
import { Kept } from "../ui/kept";
import { type Deck, onMotif } from "./deck";
import type { Exercise } from "./exercise";
import { freshRound, type Progress } from "./progress";
import { type Plan, planOf, roundOf, scheduleOf } from "./schedule";

export interface Current {
  deck: string;
  name: string;
  motif: string;
  exercises: Exercise[];
  progress: Progress;
}

export const current = new Kept<Current>("tactica.round");

export const planNow = (deck: Deck, motif: string): Plan =>
  planOf(onMotif(deck, motif), scheduleOf(store.state.attempts), Date.now());

export function beginRound(deck: Deck, motif: string): void {
  const exercises = roundOf(planNow(deck, motif));
  current.set({ deck: deck.id, name: deck.name, motif, exercises, progress: freshRound(exercises.length) });
}

/** A round goes with its deck. */
export function dropRound(deck: string): void {
  if (current.value?.deck === deck) current.set(undefined);
}

export function saveAttempt({ id: exercise }: Exercise, solved: boolean): void {
  const at = Date.now();
  void store.save({ attempts: [{ id: `${at} ${exercise}`, exercise, at, solved }] });
}
