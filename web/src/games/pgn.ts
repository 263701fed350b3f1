/** A saved game is its tags and its main line, in standard PGN. */

import { makeFen } from "chessops/fen";
import { type PgnNodeData, defaultGame, extend, makePgn, parsePgn } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { makeUci } from "chessops/util";
import type { Game } from "tactica/records";
import { type Frame, play } from "../chess/frames";
import { INITIAL, positionOf } from "../chess/position";

export function pgnOf({ tags, white, black, fen, san }: Game): string {
  const names = { White: white, Black: black, ...(fen !== INITIAL && { SetUp: "1", FEN: fen }) };
  const headers = Object.entries({ ...tags, ...names }).filter(([name]) => /^\w+$/.test(name));
  const game = defaultGame<PgnNodeData>(
    () => new Map(headers.map(([name, value]) => [name, value.replace(/\s+/g, " ")])),
  );
  extend(
    game.moves,
    san.map((move) => ({ san: move })),
  );
  return makePgn(game);
}

/** How long a game is, by the text of its moves. */
export const lengthOf = (pgn: string): number => pgn.length - pgn.indexOf("\n\n");

/** Text that sorts games by when they were played. One with no date is the oldest. */
export function playedAt(pgn: string): string {
  const tags = parsePgn(pgn.slice(0, pgn.indexOf("\n\n")))[0]?.headers;
  const first = (pattern: RegExp, ...names: string[]) =>
    names.flatMap(
      (name) =>
        pattern
          .exec(tags?.get(name) ?? "")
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
