import { Chess, IllegalSetup } from "chessops/chess";
import { InvalidFen, makeFen, parseFen } from "chessops/fen";

const CAUSES: Record<string, string> = {
  [InvalidFen.Fen]: "it has too many fields",
  [InvalidFen.Board]: "its board is not eight ranks of eight squares",
  [InvalidFen.Turn]: "the side to move is neither w nor b",
  [InvalidFen.Castling]: "its castling rights cannot be read",
  [InvalidFen.EpSquare]: "its en passant square cannot be read",
  [InvalidFen.Halfmoves]: "its halfmove clock is not a number",
  [InvalidFen.Fullmoves]: "its move number is not a number",
  [IllegalSetup.Empty]: "the board is empty",
  [IllegalSetup.Kings]: "each side needs one king",
  [IllegalSetup.OppositeCheck]: "the side that is not to move is in check",
  [IllegalSetup.PawnsOnBackrank]: "a pawn is on the first or the last rank",
};

/** A FEN in its standard spelling. It throws the reason if that is no legal position. */
export function checkedFen(text: string): string {
  const position = parseFen(text.trim()).chain((setup) => Chess.fromSetup(setup));
  if (position.isOk) return makeFen(position.value.toSetup());
  throw new Error(`That is not a legal position: ${CAUSES[position.error.message] ?? "it is not of standard chess"}.`);
}
