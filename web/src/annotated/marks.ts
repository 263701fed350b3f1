/** What is shown of an annotated game's moves. The verdicts are the module's. */

import type { Annotated, AnnotatedMove } from "tactica/records";
import type { Drawing } from "../board/drawing";
import { type Frame, framesAfter } from "../chess/frames";
import type { Color } from "../chess/position";
import { VERDICTS, errorArrows } from "../line/Verdict";

export const framesOfGame = ({ fen, moves }: Annotated): Frame[] => [
  { fen },
  ...framesAfter(
    fen,
    moves.map(({ played }) => played),
  ),
];

export function markOf(move?: AnnotatedMove): { text: string; tone: string } | undefined {
  if (!move?.glyph) return undefined;
  return { text: move.glyph, tone: move.verdict === "mistake" ? "poor" : VERDICTS[move.verdict].tone };
}

export const isError = ({ verdict }: AnnotatedMove): boolean => verdict !== "best" && verdict !== "good";

/** An error that only repeats an earlier one is not counted again. */
export const isCounted = (move: AnnotatedMove): boolean => isError(move) && move.repeats === undefined;

/** The first error after so many moves, by one side if that is named. */
export const nextError = ({ moves }: Annotated, ply: number, side?: Color): AnnotatedMove | undefined =>
  moves.find((move) => move.ply >= ply && isError(move) && (!side || move.color === side));

/** One side's errors that have a verdict. */
export const errorsOf = ({ moves }: Annotated, side: Color, verdict: AnnotatedMove["verdict"]): AnnotatedMove[] =>
  moves.filter((move) => move.color === side && move.verdict === verdict && isCounted(move));

export function drawingOfMove(move: AnnotatedMove): Drawing {
  const mark = markOf(move);
  return { arrows: errorArrows(move), glyph: mark && { square: move.played.slice(2, 4), ...mark } };
}

/** `1:05`, or `1:02:05` */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes, rest] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const two = (part: number) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}
