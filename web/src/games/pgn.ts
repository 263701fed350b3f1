/** A saved game is its tags and its main line with any clocks and scores, in standard PGN. */

import { makeFen } from "chessops/fen";
import { type PgnNodeData, defaultGame, emptyHeaders, extend, makeComment, makePgn, parsePgn } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { makeUci } from "chessops/util";
import type { Game, Score } from "tactica/records";
import { type Frame, play } from "../chess/frames";
import { INITIAL, positionOf } from "../chess/position";
import { type SavedGame, gameId } from "../store/rows";

type Written = Pick<Game, "tags" | "white" | "black" | "fen" | "san"> & Partial<Pick<Game, "clocks" | "evals">>;

function evaluationOf(score: Score) {
  if ("cp" in score) return { pawns: score.cp / 100 };
  const mate = "mate" in score ? score.mate : -score.mated;
  // A mate that is on the board needs no score.
  return mate === 0 ? undefined : { mate };
}

export function pgnOf({ tags, white, black, fen, san, clocks, evals }: Written): string {
  const names = { White: white, Black: black, ...(fen !== INITIAL && { SetUp: "1", FEN: fen }) };
  const headers = Object.entries({ ...tags, ...names }).filter(([name]) => /^\w+$/.test(name));
  const game = defaultGame<PgnNodeData>(
    () => new Map(headers.map(([name, value]) => [name, value.replace(/\s+/g, " ")])),
  );
  const moves = san.map((move, ply) => {
    const score = evals?.[ply];
    const comment = makeComment({
      clock: clocks?.[ply] ?? undefined,
      evaluation: score ? evaluationOf(score) : undefined,
    });
    return { san: move, comments: comment ? [comment] : undefined };
  });
  extend(game.moves, moves);
  return makePgn(game);
}

/** Its id is the same with and without its clocks and scores. */
export function savedGameOf(game: Written, file: string): SavedGame {
  return { id: gameId(pgnOf({ ...game, clocks: undefined, evals: undefined })), file, pgn: pgnOf(game) };
}

export function tagsOf(pgn: string): Record<string, string> {
  const [game] = parsePgn(pgn.slice(0, pgn.indexOf("\n\n")), emptyHeaders);
  return Object.fromEntries(game?.headers ?? []);
}

export const movetextOf = (pgn: string): string => pgn.slice(pgn.indexOf("\n\n"));

/** Text that sorts games by when they were played. One with no date is the oldest. */
export function playedAt(tags: Record<string, string>): string {
  const first = (pattern: RegExp, ...names: string[]) =>
    names.flatMap(
      (name) =>
        pattern
          .exec(tags[name] ?? "")
          ?.slice(1)
          .map(twoDigits)
          .join("") ?? [],
    )[0] ?? "";
  const day = first(/^(\d{4})(?:\D(\d\d?))?(?:\D(\d\d?))?/, "UTCDate", "Date");
  return `${day} ${first(/(\d\d?):(\d\d)(?::(\d\d))?/, "UTCTime", "StartTime", "Time", "GameStartTime", "EndTime")}`;
}

const twoDigits = (digits = "") => digits.padStart(2, "0");

/** Every position of a saved game, as far as its moves are legal. */
export function framesOf(pgn: string): Frame[] {
  const [game] = parsePgn(pgn);
  let fen = makeFen(positionOf(game?.headers.get("FEN") ?? INITIAL).toSetup());
  const frames: Frame[] = [{ fen }];
  for (const { san } of game?.moves.mainline() ?? []) {
    const move = parseSan(positionOf(fen), san);
    if (!move) break;
    const frame = play(fen, makeUci(move));
    frames.push(frame);
    fen = frame.fen;
  }
  return frames;
}
