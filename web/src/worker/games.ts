import * as tactica from "tactica";
import { lengthOf, pgnOf, playedAt } from "../games/pgn";
import { type SavedGame, type SavedReview, gameId, reviewId } from "../store/rows";
import { withEngine } from "./engine";
import { BUILT_IN, type Context } from "./messages";

/** Some 50,000 games with their clocks, which is more than a review gets through in a day. */
const MOST_MEBIBYTES = 128;

/** Of so many of the latest games the shortest go first, so that the first moments come soon. */
const FIRST_GAMES = 10;

/** Fewer than the command's, as Stockfish is several times slower in a page. */
const STOCKFISH_NODES = 75_000;

export interface ReadFile {
  games: SavedGame[];
  players: tactica.Games["players"];
  /** The games that could not be read, and any warnings. */
  problems: string[];
  /** Whether some of its text is not in the encoding that it was read in. */
  isGarbled: boolean;
}

/** Reads a file of games, and tells the share that is done. */
export async function readFile({ signal, tell }: Context<number>, file: File, encoding?: string): Promise<ReadFile> {
  const { name } = file;
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(`${name}: the file is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  }
  const warnings: string[] = [];
  let percent = 0;
  const { games, players, failures } = await tactica.readGames(await file.arrayBuffer(), {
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
  const saved = games.map(pgnOf).map((pgn) => ({ id: gameId(pgn), file: name, pgn }));
  // The page asks for the encoding itself, where the command names a flag.
  const others = warnings.filter((warning) => !warning.includes("--encoding"));
  const none = games.length === 0 ? [`${name}: it has no game that can be read`] : [];
  const problems = [...none, ...failures.map(({ message }) => message), ...others];
  return { games: saved, players, problems, isGarbled: others.length < warnings.length };
}

/** The warning for a game that is read only up to a move that cannot be played. */
const CUT_SHORT = /: (move \d+ .*), so the game is reviewed only up to there$/;

/** The first game of some text, and how many it has. */
export async function readPasted(_: Context, text: string): Promise<{ game: tactica.Game; count: number }> {
  const warnings: string[] = [];
  const { games, failures } = await tactica.readGames(text, {
    name: "pasted.pgn",
    onWarning: (warning) => warnings.push(warning),
  });
  const [game] = games;
  const [failure] = failures;
  if (failure) throw new Error(`Line ${failure.line}: ${failure.error}`);
  const [cause] = warnings.flatMap((warning) => CUT_SHORT.exec(warning)?.[1] ?? []);
  if (cause) throw new Error(`The game cannot be played through: ${cause}`);
  if (!game) throw new Error("That is neither a FEN nor a game.");
  return { game, count: games.length };
}

/** Saved games as one file in the order of review, which is the latest first, with each game by its id in that file. */
function joined(games: SavedGame[]) {
  const name = "games.pgn";
  const dated = games.map((game) => ({ game, at: playedAt(game.pgn) }));
  const sorted = dated.sort((a, b) => Number(a.at < b.at) - Number(a.at > b.at)).map(({ game }) => game);
  const first = sorted.splice(0, FIRST_GAMES).sort((a, b) => lengthOf(a.pgn) - lengthOf(b.pgn));
  const ordered = first.concat(sorted);
  const byId = new Map<string, SavedGame>();
  let line = 1;
  for (const game of ordered) {
    byId.set(`${name}:${line}`, game);
    line += game.pgn.trim().split("\n").length + 1;
  }
  return { name, text: ordered.map(({ pgn }) => pgn.trim()).join("\n\n"), byId };
}

export async function playersOf({ signal }: Context, games: SavedGame[]): Promise<tactica.Games["players"]> {
  const { name, text } = joined(games);
  return (await tactica.readGames(text, { name, signal })).players;
}

export type ReviewNews = { review: SavedReview } | { problem: string } | { /** Of the game in hand. */ share: number };

/** Reviews a player's games, or with no name both sides of all, but for those whose ids are `done`. */
export function review({ signal, tell }: Context<ReviewNews>, games: SavedGame[], player: string, done: string[]) {
  const { name, text, byId } = joined(games);
  const finished = new Set(done);
  return withEngine(async (engine) => {
    const results = tactica.review(text, {
      name,
      engine,
      nodes: engine === "builtin" ? undefined : STOCKFISH_NODES,
      signal,
      ...(player && { player, allowed: true }),
      skip: [...byId].filter(([, game]) => finished.has(game.id)).map(([id]) => id),
      onProgress: ({ done }) => tell({ share: done % 1 }),
    });
    for await (const result of results) {
      const game = byId.get("error" in result ? result.id : result.game.id);
      if ("error" in result || !game) {
        const cause = "error" in result ? result.error : "it is not one game";
        tell({ problem: `A saved game${game ? ` of ${game.file}` : ""} cannot be reviewed: ${cause}` });
        continue;
      }
      finished.add(game.id);
      const moments = result.moments.map((moment) => ({ ...moment, id: `${game.id}#${moment.ply}`, game: game.id }));
      const scorer = engine === "builtin" ? BUILT_IN : engine.name;
      tell({
        review: { id: reviewId(game.id, player), game: game.id, player, engine: scorer, at: Date.now(), moments },
      });
    }
  });
}
