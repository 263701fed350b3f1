/** The review under way. It goes on while another screen is shown, and again after a reload. */

import { recall, remember } from "../shell/settings";
import { store } from "../store";
import { Watched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { work } from "../worker/client";
import type { ReviewNews } from "../worker/games";

export interface Reviewing {
  /** Whose games are being reviewed. An empty name is both sides. */
  player?: string;
  /** How much of the game in hand is done. */
  share: number;
  problems: string[];
}

export const reviewing = new Watched<Reviewing>({ share: 0, problems: [] });
let stopper: AbortController | undefined;
/** A review counts as under way until its last game is stored, so that a reload before then takes it up again. */
let saving: Promise<unknown> | undefined;

const update = (part: Partial<Reviewing>) => reviewing.set({ ...reviewing.value, ...part });
const complain = (problem: string) => update({ problems: [...new Set([...reviewing.value.problems, problem])] });

function hear(news: ReviewNews) {
  if ("problem" in news) return complain(news.problem);
  if ("review" in news) saving = store.save({ reviews: [news.review] });
  update({ share: "share" in news ? news.share : 0 });
}

export function stopReview(): void {
  stopper?.abort();
  remember("reviewing", undefined);
  update({ player: undefined, share: 0 });
}

/** Reviews those of a player's saved games that have no review yet. Each is saved as soon as it is done. */
export function startReview(player: string): void {
  stopper?.abort();
  const { signal } = (stopper = new AbortController());
  const { games, reviews } = store.state;
  const done = reviews.filter((review) => review.player === player).map(({ game }) => game);
  remember("reviewing", player);
  reviewing.set({ player, share: 0, problems: [] });
  void work("review", [games, player, done], { signal, onNews: hear })
    .catch((error) => signal.aborted || complain(messageOf(error)))
    .then(() => saving)
    .finally(() => signal.aborted || stopReview());
}

/** Takes up a review that was cut off, and not stopped, once the saved games are read. */
export function resumeReview(): void {
  const player = recall("reviewing");
  if (player === undefined) return;
  const unsubscribe = store.subscribe(() => {
    if (!store.state.isLoaded) return;
    unsubscribe();
    if (store.state.games.length > 0) startReview(player);
  });
}
