import { Shelf } from "../games/sameness";
import type { Outcome } from "../intake/news";
import { counted, messageOf } from "../ui/words";
import { imported } from "./file";
import { type Tables, exerciseRowId, reviewId } from "./rows";
import { store } from "./saved";

/** A game that is here already under another id gives that id to its reviews and its exercises. */
function merged(tables: Tables): Tables {
  const shelf = new Shelf(store.state.games);
  const ids = new Map(tables.games.map((game) => [game.id, shelf.find(game)?.id ?? game.id]));
  const idOf = (game: string) => ids.get(game) ?? game;
  const moved = (id: string, game: string) => id.replace(game, () => idOf(game));
  return {
    ...tables,
    games: tables.games.filter(({ id }) => idOf(id) === id),
    reviews: tables.reviews.map((review) => {
      const game = idOf(review.game);
      if (game === review.game) return review;
      const moments = review.moments.map((moment) => ({ ...moment, id: moved(moment.id, review.game), game }));
      return { ...review, id: reviewId(game, review.player), game, moments };
    }),
    exercises: tables.exercises.map((row) => {
      const moment = moved(row.moment, row.game);
      return { ...row, id: exerciseRowId(moment, row.player), game: idOf(row.game), moment };
    }),
  };
}

/** Adds all that an exported file holds, or nothing if it is damaged. */
export async function restore(file: File): Promise<Outcome> {
  try {
    const tables = await imported(file);
    const isKept = await store.save(merged(tables));
    const puzzles = tables.sets.reduce((sum, set) => sum + set.puzzles.length, 0);
    const held = `${counted(tables.games.length, "game")}, ${counted(puzzles, "puzzle")} and ${counted(tables.attempts.length, "attempt")}`;
    const text = `Imported ${held} from ${file.name}${isKept ? "" : ", for this visit only"}.`;
    return { text, tone: isKept ? "good" : "warn" };
  } catch (error) {
    return { text: `${messageOf(error)} Nothing was changed.`, tone: "bad" };
  }
}
