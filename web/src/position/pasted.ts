/** What the text in the box means: moves from the board's position, a FEN, a game, or the link to one. */

import type { Game } from "tactica/records";
import { INITIAL, positionOf } from "../chess/position";
import { fetchGame, gameLinkOf } from "../sites/lichess";
import { Kept } from "../ui/kept";
import { messageOf } from "../ui/words";
import { ask } from "../worker/client";
import type { Study } from "./address";
import { checkedFen } from "./fen";

/** Far more than a game with notes on every move. Larger texts are files of games. */
const MOST_CHARACTERS = 1_000_000;

/** With no tags, fewer moves than these are an opening or a line, and not a game to annotate. */
const GAME_PLIES = 10;

/** A FEN of up to six fields, and whatever follows it. */
const FEN =
  /^(\w*\/[\w/]+(?:[ \t]+[wb](?:[ \t]+\S+[ \t]+(?:-|[a-h][36])(?:[ \t]+\d+[ \t]+\d+(?![.\d]))?)?)?)(?:\s+(.*))?$/s;
/** What is written round a FEN: a label, and quotes. */
const WRAPPED = /^(?:fen\b\s*[:=]?\s*)?(?:["'`“”‘’„«»]+(\w*\/[^"'`“”‘’„«»]*)["'`“”‘’„«»]+[.,;]?)?/i;
/** The operations of an EPD line, such as `bm Qg6;`, are not moves that were played. */
const OPERATIONS = /^[a-z]\w+ .*;$/;

/** The last game that was pasted. The address has its moves, but not its players or its clocks. */
export const pastedGame = new Kept<{ fen: string; moves: string[]; pgn: string }>("tactica.pasted");

/** Moves to make on the board, or a study to take its place. */
export type Pasted = { moves: string[] } | { study: Study; note?: string };

const from = (fen: string, moves: string) => `[FEN "${fen}"] ${moves}`;

function isGame({ tags, moves, fen }: Game): boolean {
  const isWhole = fen === INITIAL || "Variant" in tags;
  return (
    moves.length > 0 &&
    ("White" in tags ? isWhole || moves.length >= GAME_PLIES : isWhole && moves.length >= GAME_PLIES)
  );
}

async function studyOf(text: string): Promise<{ study: Study; note?: string }> {
  const { game, pgn, count } = await ask("readPasted", [text]);
  const { fen, moves, tags } = game;
  const note = count > 1 ? `This is the first of ${count} games. “My games” reviews them all.` : undefined;
  // Moves from a set position are most often its solution, so the board starts before them.
  if (!isGame(game)) return { study: { fen, moves, ply: "FEN" in tags ? 0 : moves.length }, note };
  pastedGame.set({ fen, moves, pgn });
  return { study: { fen, moves, ply: moves.length, isGame: true, isNew: true }, note };
}

/** The game of a link to Lichess, at the link's move and from its side. */
export async function openLink(text: string, signal?: AbortSignal): Promise<{ study: Study }> {
  const link = gameLinkOf(text);
  if (!link) throw new Error("Only the link to a game on Lichess can be opened. Paste the game's PGN or its FEN.");
  const { study } = await studyOf(await fetchGame(link.id, signal));
  return {
    study: { ...study, side: link.side, ply: Math.min(link.ply ?? Infinity, study.ply), isNew: link.ply === undefined },
  };
}

/** Moves are read from the board's position. Only a text that is plainly a new game is read from the initial one. */
async function readMoves(text: string, board: string): Promise<Pasted> {
  if (board === INITIAL) return studyOf(text);
  const isFromMoveOne = /^1\s*\.(?!\.)/.test(text);
  let refusal: unknown;
  if (!isFromMoveOne || positionOf(board).fullmoves === 1) {
    try {
      return { moves: (await ask("readPasted", [from(board, text)])).game.moves };
    } catch (error) {
      refusal = error;
    }
  }
  const { study } = await studyOf(text).catch((error: unknown) => {
    throw refusal ?? error;
  });
  if (isFromMoveOne || study.isGame)
    return { study, note: "That is read as a new game. Back returns to your position." };
  throw new Error(`${messageOf(refusal)} For a new game, number the moves from “1.”`);
}

/** It throws a reason that is fit to show. `board` is the FEN on the board. */
export async function readPasted(pasted: string, board: string): Promise<Pasted> {
  if (pasted.length > MOST_CHARACTERS)
    throw new Error("That is too long for one game. “My games” reads files of many.");
  const text = pasted.trim().replace(WRAPPED, "$1 ").trim();
  if (/^(https?:|(www\.)?(lichess\.org|chess\.com)\/)/i.test(text)) return openLink(text);
  const [, given, rest = ""] = FEN.exec(text) ?? [];
  if (given) {
    const read = await studyOf(from(checkedFen(given), !rest || OPERATIONS.test(rest) ? "*" : rest));
    return { study: read.study };
  }
  return /^\s*\[\w+\s+"|^\{\s*"/m.test(text) ? studyOf(text) : readMoves(text, board);
}
