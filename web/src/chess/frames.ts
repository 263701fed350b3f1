import { makeFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";
import { makeSquare, opposite } from "chessops/util";
import { type Color, legalMove, positionOf, uciOf } from "./position";

/** UCI's null move. */
export const PASS = "0000";

/** A move that has been made. */
export interface Played {
  uci: string;
  san: string;
  color: Color;
  /** `12.` or `12…` */
  number: string;
}

/** A position, and the move that led to it. */
export interface Frame {
  fen: string;
  move?: Played;
}

/** The frame after a move or a pass. It throws if the move is illegal. */
export function play(fen: string, uci: string): Required<Frame> {
  const position = positionOf(fen);
  const color = position.turn;
  const number = `${position.fullmoves}${color === "white" ? "." : "…"}`;
  if (uci === PASS) {
    const fullmoves = position.fullmoves + Number(color === "black");
    const passed = { ...position.toSetup(), turn: opposite(color), epSquare: undefined, fullmoves };
    return { fen: makeFen(passed), move: { uci, san: "pass", color, number } };
  }
  const move = legalMove(position, uci);
  if (!move) throw new Error(`${uci} is not a legal move in ${fen}`);
  const played = { uci: uciOf(position, move), san: makeSanAndPlay(position, move), color, number };
  return { fen: makeFen(position.toSetup()), move: played };
}

/** The frame after each of some moves. */
export function framesAfter(fen: string, moves: readonly string[]): Required<Frame>[] {
  const frames: Required<Frame>[] = [];
  for (const uci of moves) frames.push(play(frames.at(-1)?.fen ?? fen, uci));
  return frames;
}

/** The pawn's move that a FEN's en passant square shows to have been the last. */
export function doubleStepTo(fen: string): Played | undefined {
  const { epSquare, turn, fullmoves } = positionOf(fen);
  if (epSquare === undefined) return undefined;
  const ahead = turn === "white" ? -8 : 8;
  const [from, to] = [makeSquare(epSquare - ahead), makeSquare(epSquare + ahead)];
  const number = turn === "black" ? `${fullmoves}.` : `${fullmoves > 1 ? fullmoves - 1 : ""}…`;
  return { uci: from + to, san: to, color: opposite(turn), number };
}

/** `12. Nf3` or `12… Nf6` */
export const numbered = (move: Played): string => `${move.number} ${move.san}`;
