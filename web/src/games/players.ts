/** Whose the saved games are, and their order. */

import type { Color } from "../chess/position";
import type { SavedGame, SavedReview } from "../store/rows";
import { playedAt, tagsOf } from "./pgn";

/** The same for a name in any letter case and any order of its words, as it is for the command. */
export function identityOf(name = ""): string {
  const words = name
    .toLowerCase()
    .normalize("NFKD")
    .split(/[\s,.]+/);
  return words.filter(Boolean).sort().join(" ");
}

/** What is read from a saved game's tags, once. */
export interface Sheet {
  game: SavedGame;
  tags: Record<string, string>;
  at: string;
  white: string;
  black: string;
}

const sheets = new WeakMap<SavedGame, Sheet>();

export function sheetOf(game: SavedGame): Sheet {
  let sheet = sheets.get(game);
  if (!sheet) {
    const tags = tagsOf(game.pgn);
    sheet = { game, tags, at: playedAt(tags), white: identityOf(tags.White), black: identityOf(tags.Black) };
    sheets.set(game, sheet);
  }
  return sheet;
}

export interface Played extends Sheet {
  /** The player's side, unless both are under review. */
  side?: Color;
  review?: SavedReview;
}

/** The player's name as the game spells it. */
export const nameIn = ({ tags, side }: Played): string | undefined =>
  side && tags[side === "white" ? "White" : "Black"];

/** A player's games with their reviews, the latest first. An empty name is both sides of every game. */
export function gamesOf({ games, reviews }: { games: SavedGame[]; reviews: SavedReview[] }, player: string): Played[] {
  const own = identityOf(player);
  const byGame = new Map(reviews.flatMap((review) => (review.player === player ? [[review.game, review]] : [])));
  const played = games.map(sheetOf).flatMap((sheet) => {
    const side = player ? (["white", "black"] as const).find((color) => sheet[color] === own) : undefined;
    const review = byGame.get(sheet.game.id);
    return side || review || !player ? { ...sheet, side, review } : [];
  });
  return played.sort((a, b) => Number(a.at < b.at) - Number(a.at > b.at));
}

export interface Player {
  name: string;
  games: number;
}

/** Each player once, with the most games first. A name is spelt as in the player's reviews, or else their first game. */
export function playersOf({ games, reviews }: { games: SavedGame[]; reviews: SavedReview[] }): Player[] {
  const spellings = new Map([...new Set(reviews.map(({ player }) => player))].map((name) => [identityOf(name), name]));
  const players = new Map<string, Player>();
  for (const { tags, white, black } of games.map(sheetOf)) {
    for (const [identity, name = ""] of new Map([
      [white, tags.White],
      [black, tags.Black],
    ])) {
      const player = players.get(identity) ?? { name: spellings.get(identity) ?? name, games: 0 };
      if (identity) players.set(identity, { ...player, games: player.games + 1 });
    }
  }
  return [...players.values()].sort((a, b) => b.games - a.games);
}
