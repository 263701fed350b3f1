/** Keeps each player in new exercises. Each takes a deeper search, so they are made a round at a time, and saved. */

import { store } from "../store";
import { type SavedExercise, exerciseRowId } from "../store/rows";
import { Watched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { work } from "../worker/client";
import { exerciseId } from "./exercise";
import { ROUND_SIZE } from "./schedule";

/** Whose exercises are being made, and why the last could not be. */
export const making = new Watched<{ player?: string; error?: string }>({});

/** A player's moments, and how many exercises their deck lacks, if any moment is still to be checked. */
function needOf(player: string) {
  const { reviews, exercises, attempts } = store.state;
  const moments = reviews.flatMap((review) => (review.player === player ? review.moments : []));
  const rows = exercises.filter((row) => row.player === player);
  const checked = new Set(rows.map(({ moment }) => moment));
  const tried = new Set(attempts.map(({ exercise }) => exercise));
  const fresh = rows.filter(({ record }) => record && !tried.has(exerciseId(record))).length;
  const open = moments.filter(({ id }) => !checked.has(id));
  return { player, moments, checked, open, lacking: open.length > 0 ? ROUND_SIZE - fresh : 0 };
}

async function make({ player, moments, checked, open, lacking }: ReturnType<typeof needOf>) {
  const left = new Map(open.map((moment) => [moment.id, moment.game]));
  function save(made: [moment: string, record?: SavedExercise["record"]][]) {
    // The games may have been removed meanwhile.
    const games = new Set(store.state.reviews.flatMap((review) => (review.player === player ? review.game : [])));
    const rows = made.map(([moment, record]) => {
      const game = left.get(moment) ?? "";
      left.delete(moment);
      return { id: exerciseRowId(moment, player), game, player, moment, ...(record && { record }) };
    });
    return store.save({ exercises: rows.filter(({ game }) => games.has(game)) });
  }
  await work("exercises", [moments, [...checked], lacking], { onNews: (record) => void save([[record.id, record]]) });
  // With fewer than were asked for, all the rest have been checked and are unfit.
  if (open.length - left.size < lacking) await save([...left.keys()].map((moment) => [moment]));
}

export async function makeExercises(): Promise<void> {
  if (making.value.player !== undefined) return;
  try {
    for (;;) {
      const players = new Set(store.state.reviews.map(({ player }) => player));
      const need = [...players].map(needOf).find(({ lacking }) => lacking > 0);
      making.set({ player: need?.player });
      if (!need) return;
      await make(need);
    }
  } catch (error) {
    making.set({ error: messageOf(error) });
  }
}
