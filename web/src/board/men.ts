import { parseBoardFen } from "chessops/fen";
import type { Piece, SquareName } from "chessops/types";
import { makeSquare } from "chessops/util";
import { type Color, sideName, turnOf } from "../chess/position";

/** The men of a FEN by their squares. The position need not be legal. */
export function menOf(fen: string): Map<SquareName, Piece> {
  const board = parseBoardFen(fen.split(" ")[0] ?? "").unwrap();
  return new Map(Array.from(board, ([square, piece]) => [makeSquare(square), piece]));
}

/** A square's column and row on the screen, from the top left. */
export function placeOf(square: string, orientation: Color): [number, number] {
  const [file, rank] = [square.charCodeAt(0) - 97, square.charCodeAt(1) - 49];
  return orientation === "white" ? [file, 7 - rank] : [7 - file, rank];
}

/** The square in a column and row of the screen. */
export const squareAt = (column: number, row: number, orientation: Color): SquareName =>
  makeSquare(orientation === "white" ? column + 8 * (7 - row) : 7 - column + 8 * row);

const BY_VALUE = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/** The position in words, for a screen reader. */
export function describe(fen: string): string {
  const men = [...menOf(fen)].sort(([, a], [, b]) => BY_VALUE.indexOf(a.role) - BY_VALUE.indexOf(b.role));
  const side = (color: Color) => {
    const own = men.filter(([, man]) => man.color === color).map(([square, man]) => `${man.role} ${square}`);
    return `${sideName(color)}: ${own.join(", ") || "no men"}.`;
  };
  return `${sideName(turnOf(fen))} to move. ${side("white")} ${side("black")}`;
}
