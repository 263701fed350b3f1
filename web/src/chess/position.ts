import { Chess, castlingSide, normalizeMove } from "chessops/chess";
import { parseFen } from "chessops/fen";
import type { Color, NormalMove } from "chessops/types";
import { kingCastlesTo, makeUci, parseUci, squareFile } from "chessops/util";

export type { Color };

export const INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** The position of a FEN that is known to be legal, such as a record's. */
export const positionOf = (fen: string): Chess => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

export const turnOf = (fen: string): Color => (fen.split(" ")[1] === "b" ? "black" : "white");

export const sideName = (color: Color): string => (color === "white" ? "White" : "Black");

/** Whether a king or a rook may castle from a square on which it does not start in the standard game. */
export function isChess960({ board, castles }: Chess): boolean {
  return (["white", "black"] as const).some((color) =>
    [...castles.castlingRights.intersect(board[color])].some(
      (rook) => squareFile(rook) % 7 !== 0 || squareFile(board.kingOf(color) ?? 0) !== 4,
    ),
  );
}

/** The legal move that some UCI names. Castling may be spelt either way. */
export function legalMove(position: Chess, uci: string): NormalMove | undefined {
  const move = parseUci(uci);
  return move && "from" in move && position.isLegal(move) ? (normalizeMove(position, move) as NormalMove) : undefined;
}

/** A move as records spell it: castling is `e1g1`, and in Chess960 king takes rook. */
export function uciOf(position: Chess, move: NormalMove): string {
  const side = castlingSide(position, move);
  return makeUci(side && !isChess960(position) ? { from: move.from, to: kingCastlesTo(position.turn, side) } : move);
}

/** Whether two spellings name the same legal move. */
export function isSameMove(fen: string, one: string, other: string): boolean {
  const position = positionOf(fen);
  const [a, b] = [legalMove(position, one), legalMove(position, other)];
  return !!a && !!b && makeUci(a) === makeUci(b);
}
