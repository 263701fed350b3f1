/** Files and pasted text into games. */

import * as tactica from "tactica";
import { pgnOf, savedGameOf } from "../games/pgn";
import type { SavedGame } from "../store/rows";
import type { Context } from "./messages";
import { inAppWords } from "./wording";

/** Some 50,000 games with their clocks, which is more than a review gets through in a day. */
const MOST_MEBIBYTES = 128;

/** The shortest game that ends in mate. Text with no tags and fewer moves is not taken for a game. */
const LEAST_PLIES = 4;

/** Enough of a file to tell what it holds. */
const OPENING_BYTES = 64 << 10;

export interface ReadGames {
  games: SavedGame[];
  /** The games that could not be read, and any warnings. */
  problems: string[];
  /** How many games are left out as they are of another variant, and as they have no move. */
  variants: number;
  empty: number;
  /** Whether some of its text is not in the encoding that it was read in. */
  isGarbled: boolean;
}

/** Reads a file of games, and tells the share that is done. */
export async function readFile({ signal, tell }: Context<number>, file: File, encoding?: string): Promise<ReadGames> {
  const { name } = file;
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${name}: the file is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  }
  const warnings: string[] = [];
  let percent = 0;
  const { games, failures } = await tactica.readGames(await file.arrayBuffer(), {
    name,
    encoding,
    signal,
    onWarning: (warning) => warnings.push(warning),
    onProgress({ done, total }) {
      const reached = Math.floor((100 * done) / total);
      if (reached > percent) tell(reached / 100);
      percent = reached;
    },
  });
  const played = games.filter(({ moves }) => moves.length > 0);
  const scraps = played.filter(({ tags, moves }) => Object.keys(tags).length === 0 && moves.length < LEAST_PLIES);
  const faults = failures.filter(({ error }) => !error.startsWith("the variant is"));
  // The page asks for the encoding itself.
  const others = warnings.filter((warning) => !warning.includes("--encoding"));
  const problems = [
    ...faults.map(({ message }) => message),
    ...scraps.map(({ id, san }) => `${id}: "${san.join(" ")}" has no tags, and too few moves to be a game`),
    ...others,
  ];
  return {
    games: played.filter((game) => !scraps.includes(game)).map((game) => savedGameOf(game, name)),
    problems: problems.map(inAppWords),
    variants: failures.length - faults.length,
    empty: games.length - played.length,
    isGarbled: others.length < warnings.length,
  };
}

/** What a file holds, by its start. Nothing is given for PGN whose games all start from set positions, which may be either. */
export async function kindOf(_: Context, file: File): Promise<"games" | "puzzles" | undefined> {
  const [start, options] = [await file.slice(0, OPENING_BYTES).arrayBuffer(), { name: file.name }];
  const { games } = await tactica.readGames(start, options).catch(() => ({ games: [] }));
  if (games.some(({ tags }) => !("FEN" in tags) || "TimeControl" in tags)) return "games";
  if (games.length > 0) return undefined;
  try {
    for await (const record of tactica.tagFile(start, options)) if (!("error" in record)) return "puzzles";
  } catch {
    // The screen that gets the file says what is wrong with it.
  }
}

/** The warning for a game that is read only up to a move that cannot be played. */
const CUT_SHORT = /: (move \d+ .*), so the game is reviewed only up to there$/;

/** The first game of some text, and how many it has. */
export async function readPasted(_: Context, text: string) {
  const warnings: string[] = [];
  const { games, failures } = await tactica.readGames(text, {
    name: "The text",
    onWarning: (warning) => warnings.push(warning),
  });
  const [game] = games;
  const [cause] = [...failures.map(({ error }) => error), ...warnings.flatMap((it) => CUT_SHORT.exec(it)?.[1] ?? [])];
  if (cause) throw new Error(cause.startsWith("bad FEN") ? cause : `That cannot be played: ${inAppWords(cause)}.`);
  if (!game) throw new Error("That is neither a FEN nor a game.");
  return { game, pgn: pgnOf(game), count: games.length };
}
