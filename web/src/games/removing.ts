/** Removing takes with it all that was made from what is removed. Attempts stay, as other decks may share them. */

import { store } from "../store";
import { dropRound } from "../training/current";
import { ownDeckId } from "../training/deck";
import { gamesOf, identityOf } from "./players";
import { setPlayer, stopReview, wish } from "./reviewing";

const idsOf = <T extends { id: string }>(rows: T[], isGone: (row: T) => boolean) =>
  rows.filter(isGone).map(({ id }) => id);

function remove(games: Set<string>, players: Set<string>) {
  const { reviews, exercises, accounts } = store.state;
  const isGone = ({ game, player }: { game: string; player: string }) => games.has(game) || players.has(player);
  const identities = new Set([...players].map(identityOf));
  if (wish.value && players.has(wish.value.player)) stopReview();
  for (const player of players) dropRound(ownDeckId(player));
  if (players.size > 0) setPlayer(undefined);
  void store.remove({
    games: [...games],
    reviews: idsOf(reviews, isGone),
    exercises: idsOf(exercises, isGone),
    accounts: idsOf(accounts, ({ name }) => identities.has(identityOf(name))),
  });
}

export const removeGame = (id: string): void => remove(new Set([id]), new Set());

/** A player's reviews, exercises and user names go, and with `withGames` their games. */
export function removePlayer(player: string, withGames: boolean): void {
  remove(new Set(withGames ? gamesOf(store.state, player).map(({ game }) => game.id) : []), new Set([player]));
}

export function removeAll(): void {
  const { games, reviews, accounts } = store.state;
  stopReview();
  const players = [...reviews.map(({ player }) => player), ...accounts.map(({ name }) => name), ""];
  remove(new Set(games.map(({ id }) => id)), new Set(players));
}
