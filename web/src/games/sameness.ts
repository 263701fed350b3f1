/** Whether a game is here already, though it may have come with other tags, or with its clocks this time. */

import { tagOf } from "../annotated/tags";
import type { SavedGame } from "../store/rows";
import { movetextOf } from "./pgn";
import { type Sheet, sheetOf } from "./players";

/** The same players may play the same moves twice. These tell such games apart, where both have them. */
const TELLING = ["Date", "Round", "UTCDate", "UTCTime", "StartTime", "EndTime", "Time", "Link"];

function keyOf({ game, tags, white, black }: Sheet): string {
  const moves = movetextOf(game.pgn).replace(/\{[^}]*\}|\d+\.+|\S+\s*$/g, "");
  return [white, black, tags.FEN, moves.replace(/\s+/g, "")].join("\n");
}

function differ({ tags: one }: Sheet, { tags: other }: Sheet): boolean {
  const isLinked = [one, other].every(({ Site = "" }) => /^https?:/.test(Site));
  return [...TELLING, ...(isLinked ? ["Site"] : [])].some((name) => {
    const [a, b] = [one, other].map((tags) => tagOf(tags, name));
    return !!a && !!b && a !== b && !(a + b).includes("?");
  });
}

export class Shelf {
  private readonly games = new Map<string, Sheet[]>();

  constructor(games: SavedGame[]) {
    for (const game of games) this.add(game);
  }

  add(game: SavedGame): void {
    const sheet = sheetOf(game);
    const key = keyOf(sheet);
    this.games.set(key, [...(this.games.get(key) ?? []), sheet]);
  }

  find(game: SavedGame): SavedGame | undefined {
    const sheet = sheetOf(game);
    return this.games.get(keyOf(sheet))?.find((held) => !differ(held, sheet))?.game;
  }
}
