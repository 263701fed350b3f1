/** The review under way. It goes on behind another screen and after a reload, in the tab that was last looked at. */

import { playersOf } from "../annotated/tags";
import { store } from "../store";
import { reviewId } from "../store/rows";
import { Kept, recall, remember } from "../ui/kept";
import { Watched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { Channel } from "../worker/channel";
import { BUILT_IN } from "../worker/messages";
import { type Played, gamesOf, nameIn } from "./players";

const PLAYER_KEY = "tactica.player";
const TAB = Math.random();
const NO_TAB = -1;

export interface Wish {
  /** An empty name is both sides. */
  player: string;
  /** The tab that does the work. */
  tab: number;
  /** Whether Stockfish is to go over what the built-in search scored. Each review stands until its new one is made. */
  isAgain?: boolean;
  /** The id of a game that someone is looking at, which goes first. With `isAlone`, no other follows. */
  first?: string;
  isAlone?: boolean;
}

/** What is to be reviewed. All tabs share it, so that a stop in one reaches the others. */
export const wish = new Kept<Wish>("tactica.reviewing");

/** The game that this tab has in hand, how much of it is done, and why any could not be reviewed, by their ids. */
export const progress = new Watched<{ game?: string; share: number; problems: Record<string, string> }>({
  share: 0,
  problems: {},
});

const update = (part: Partial<typeof progress.value>) => progress.set({ ...progress.value, ...part });

export const lastPlayer = (): string | undefined => recall(PLAYER_KEY) ?? store.state.reviews.at(-1)?.player;
export const setPlayer = (player?: string): boolean => remember(PLAYER_KEY, player);

export const isRough = ({ review }: Played): boolean => review?.engine === BUILT_IN;
export const isPending = ({ review }: Played): boolean => !review?.annotated;

function nextGame({ player, isAgain, first, isAlone }: Wish, tried: Set<string>): Played | undefined {
  const open = gamesOf(store.state, player).filter(
    (it) => !tried.has(it.game.id) && (isPending(it) || (isAgain && isRough(it))),
  );
  return open.find(({ game }) => game.id === first) ?? (isAlone ? undefined : open[0]);
}

async function reviewOne(channel: Channel, played: Played, { player }: Wish, signal: AbortSignal) {
  const { game, review: old } = played;
  const asked = { pgn: game.pgn, player: nameIn(played) };
  const { engine, annotated, ...made } = await channel.call("review", [asked], {
    signal,
    onNews: (share) => update({ share }),
  });
  const own = made.moments.map((moment) => ({ ...moment, id: `${game.id}#${moment.ply}`, game: game.id }));
  // What Stockfish found is not given up for what the built-in search finds.
  const moments = old && engine === BUILT_IN && old.engine !== BUILT_IN ? old.moments : own;
  const at = Math.max(Date.now(), (old?.at ?? 0) + 1);
  if (!store.state.games.some(({ id }) => id === game.id)) return;
  await store.save({
    reviews: [{ id: reviewId(game.id, player), game: game.id, player, engine, at, moments, annotated }],
  });
}

async function reviewAll(signal: AbortSignal) {
  const channel = new Channel();
  signal.addEventListener("abort", () => channel.close());
  const tried = new Set<string>();
  update({ problems: {} });
  while (wish.value && !channel.isClosed) {
    const next = nextGame(wish.value, tried);
    if (!next) break;
    const { id } = next.game;
    tried.add(id);
    update({ game: id, share: 0 });
    await reviewOne(channel, next, wish.value, signal).catch((error) => {
      const problem = `${playersOf(next.tags)}, from ${next.game.file}, cannot be reviewed: ${messageOf(error)}`;
      if (!signal.aborted) update({ problems: { ...progress.value.problems, [id]: problem } });
    });
  }
  if (!signal.aborted) stopReview();
}

let running: { task: string; stopper: AbortController } | undefined;

/** Starts or stops this tab's work to match the wish. */
function follow() {
  const now = wish.value;
  const task = now?.tab === TAB && store.state.isLoaded ? `${!!now.isAgain} ${now.player}` : undefined;
  if (task === running?.task) return;
  running?.stopper.abort();
  running = task === undefined ? undefined : { task, stopper: new AbortController() };
  update({ game: undefined, share: 0 });
  if (running) void reviewAll(running.stopper.signal);
}

export const stopReview = (): void => wish.set(undefined);

const wishFor = (player: string) => (wish.value?.player === player ? wish.value : undefined);

/** Reviews those of a player's saved games that have no annotation yet. Each is saved as soon as it is done. */
export function startReview(player: string, more: Partial<Wish> = {}): void {
  setPlayer(player);
  wish.set({ ...wishFor(player), player, tab: TAB, isAlone: false, ...more });
}

/** Reviews one game next. A review that was stopped stays so. */
export function reviewFirst(player: string, first: string): void {
  startReview(player, { first, isAlone: wishFor(player)?.isAlone ?? true });
}

/** Takes up a review that was cut off and not stopped, or that a tab has which is in the background or is closed. */
export function resumeReview(): void {
  const handTo = (tab: number) => wish.change((now) => ({ ...now, tab }));
  const takeOver = () => wish.value && !document.hidden && handTo(TAB);
  wish.listeners.add(follow);
  store.subscribe(follow);
  document.addEventListener("visibilitychange", takeOver);
  addEventListener("pagehide", () => wish.value?.tab === TAB && handTo(NO_TAB));
  addEventListener("storage", () => wish.value?.tab === NO_TAB && takeOver());
  takeOver();
}
