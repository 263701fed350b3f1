/** Games into the store, from a file or from a site. */

import type { Outcome, Task } from "../intake/news";
import { navigate, screenNow } from "../shell/route";
import { type SavedGame, store } from "../store";
import { counted } from "../ui/words";
import { work } from "../worker/client";
import type { ReadGames } from "../worker/reading";
import { movetextOf } from "./pgn";
import { gamesOf } from "./players";
import { lastPlayer, startReview } from "./reviewing";
import { Shelf } from "./sameness";
import { PICKER, viewHref } from "./view";

/** What ChessBase and older programs write on Windows. */
const ALPHABETS = {
  "Western European": "windows-1252",
  "Central European": "windows-1250",
  Cyrillic: "windows-1251",
  "As it is": "utf-8",
};

const hasNotes = ({ pgn }: SavedGame) => movetextOf(pgn).includes("{");

/** Saves the games that are new, and gives those. One that was here with no clocks or scores gets this copy's. */
export async function saveGames(games: SavedGame[]): Promise<SavedGame[]> {
  const shelf = new Shelf(store.state.games);
  const [added, fuller] = [[] as SavedGame[], [] as SavedGame[]];
  for (const game of games) {
    const held = shelf.find(game);
    if (!held) {
      shelf.add(game);
      added.push(game);
    } else if (hasNotes(game) && !hasNotes(held)) {
      const tags = held.pgn.slice(0, -movetextOf(held.pgn).length);
      fuller.push({ ...held, pgn: tags + movetextOf(game.pgn), at: Date.now() });
    }
  }
  await store.save({ games: [...added, ...fuller] });
  return added;
}

/** What was left out on purpose, in sentences. */
export function leftOut({ variants, empty }: Pick<ReadGames, "variants" | "empty">): string[] {
  return [
    ...(variants > 0 ? [`Left out: ${counted(variants, "game")} of a variant other than chess and Chess960.`] : []),
    ...(empty > 0 ? [`Left out: ${counted(empty, "game")} with no moves.`] : []),
  ];
}

/** A bad game does not keep out the rest. The review goes on if the games are the last player's, or else asks whose. */
export async function addGames(file: File, { signal, onProgress, ask }: Task): Promise<Outcome | undefined> {
  const read = (encoding?: string) => work("readFile", [file, encoding], { signal, onNews: onProgress });
  let found = await read();
  if (found.isGarbled && found.games.length > 0)
    found = await read(
      await ask(`Some text in ${file.name} is not UTF-8. Which alphabet are its names in?`, ALPHABETS),
    );
  const { games, problems: remarks } = found;
  if (games.length === 0)
    return { text: [`${file.name} has no game that can be read.`, ...leftOut(found)].join(" "), tone: "bad", remarks };

  const added = await saveGames(games);
  const player = lastPlayer();
  const isTheirs = player && gamesOf({ games, reviews: [] }, player).length > 0;
  if (isTheirs) startReview(player);
  if (screenNow() === "games") navigate(isTheirs ? viewHref({ player }) : PICKER);

  const repeated = games.length - added.length;
  const notes = [...(repeated > 0 ? [`${counted(repeated, "game")} had been added before.`] : []), ...leftOut(found)];
  const text = [`Added ${counted(added.length, "game")} from ${file.name}.`, ...notes].join(" ");
  return { text, tone: notes.length + remarks.length > 0 ? "warn" : "good", remarks };
}
