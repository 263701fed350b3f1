import { ask } from "../worker/client";
import type { Study } from "./address";
import { checkedFen } from "./fen";

/** Far more than a game with notes on every move. Larger texts are files of games. */
const MOST_CHARACTERS = 1_000_000;

/** A FEN of up to six fields, and whatever follows it. */
const FEN =
  /^(\w*\/[\w/]+(?:[ \t]+[wb](?:[ \t]+\S+[ \t]+(?:-|[a-h][36])(?:[ \t]+\d+[ \t]+\d+(?![.\d]))?)?)?)(?:\s+(.*))?$/s;
/** The operations of an EPD line, such as `bm Qg6;`, are not moves that were played. */
const OPERATIONS = /^[a-z]\w+ .*;$/;

/** Reads a FEN, a FEN with moves, bare moves, or a game in PGN. It throws a reason that is fit to show. */
export async function readPasted(pasted: string): Promise<{ study: Study; note?: string }> {
  const text = pasted.trim();
  if (text.length > MOST_CHARACTERS) throw new Error("That is too long for one game. “My games” reads files of many.");
  if (/^https?:/.test(text))
    throw new Error("Tactica fetches nothing from other sites. Paste the game's PGN or its FEN.");
  const [, given, rest] = FEN.exec(text) ?? [];
  const fen = given && checkedFen(given);
  if (fen && (!rest || OPERATIONS.test(rest))) return { study: { fen, moves: [], ply: 0 } };
  const { game, count } = await ask("readPasted", [fen ? `[FEN "${fen}"] ${rest}` : text]);
  // Moves from a set position are most often its solution, so the board starts before them.
  const ply = "FEN" in game.tags ? 0 : game.moves.length;
  const note = count > 1 ? `This is the first of ${count} games. “My games” reviews them all.` : undefined;
  return { study: { fen: game.fen, moves: game.moves, ply }, note };
}
