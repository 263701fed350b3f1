/** The long searches: one game, and a player's exercises. */

import * as tactica from "tactica";
import { type Scorer, withEngine } from "./engine";
import { BUILT_IN, type Context } from "./messages";
import { lean, readable } from "./wording";

interface Asked {
  pgn: string;
  /** As the game spells it. With none, both sides are reviewed. */
  player?: string;
}

/** Annotates one game and finds its moments. It tells the share that is done. */
async function reviewWith(engine: Scorer, { signal, tell }: Context<number>, { pgn, player }: Asked) {
  const results = tactica.review(pgn, {
    name: "game.pgn",
    engine,
    signal,
    annotate: true,
    ...(player && { player, allowed: true }),
    onProgress: ({ done }) => tell(Math.min(done, 1)),
  });
  for await (const result of results) {
    if ("error" in result) throw new Error(result.error);
    const { moments, annotated } = result;
    if (annotated) return lean({ moments, annotated, engine: engine === "builtin" ? BUILT_IN : engine.name });
  }
  throw new Error("it has no moves");
}

export const review = (context: Context<number>, asked: Asked) =>
  withEngine((engine) => reviewWith(engine, context, asked));

export const firstLook = (context: Context<number>, asked: Asked) => reviewWith("builtin", context, asked);

/** Makes up to `limit` exercises of the moments whose ids are not in `skip`, and tells each as it comes. */
export function exercises(
  { signal, tell }: Context<tactica.Exercise>,
  moments: tactica.Moment[],
  skip: string[],
  limit: number,
) {
  return withEngine(async (engine) => {
    const options = { engine, signal, skip, limit };
    for await (const exercise of tactica.exercises(readable(moments), options)) tell(lean(exercise));
  });
}
