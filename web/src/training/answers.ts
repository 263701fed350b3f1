/** What is said of a move that leaves the line. No answer names the move that is still to be found. */

import { makeUci } from "chessops/util";
import type { Judgement } from "tactica/records";
import { framesAfter, play } from "../chess/frames";
import { isSameMove, positionOf } from "../chess/position";
import { lineOf } from "../line/line";
import type { Puzzle } from "./exercise";

export interface Answer {
  /** It forces mate too, it is sound, or it is a wrong try. */
  kind: "mates" | "good" | "wrong";
  text: string;
  /** What follows it: the rest of the mate, or the refutation. */
  moves: string[];
}

export type Refuter = (fen: string, uci: string, record: Puzzle, signal: AbortSignal) => Promise<Answer>;

const FAULTS: Record<string, string> = {
  allowsMate: "allows mate",
  losesMaterial: "loses material",
  allowsDraw: "allows a draw",
  allowsTactic: "allows a winning idea",
  missesMate: "misses a mate",
  missesGain: "misses a gain",
  missesTactic: "misses a tactic",
};

export function isMate(fen: string, moves: string[]): boolean {
  return positionOf(framesAfter(fen, moves).at(-1)?.fen ?? fen).isCheckmate();
}

const allOf = (record?: Pick<Puzzle, "moves" | "continuation">) => [
  ...(record?.moves ?? []),
  ...(record?.continuation ?? []),
];

/** The judge's own summary is not used, because it names the better move. */
export function answerOfJudge({ fen, played_san: san, verdict, reason, line, refutation }: Judgement): Answer {
  if (verdict === "best" || verdict === "good") {
    const own = allOf(line);
    if (own.length % 2 === 1 && isMate(fen, own))
      return { kind: "mates", text: `${san} forces mate too.`, moves: own.slice(1) };
    const text = reason
      ? `${san} keeps the result, but there is a stronger move.`
      : `${san} is a good move, but this line has another.`;
    return { kind: "good", text, moves: [] };
  }
  const told = refutation?.headline.length ? ` ${refutation.summary ?? ""}` : "";
  return {
    kind: "wrong",
    text: `${san} ${FAULTS[reason ?? ""] ?? "is not the best move"}.${told}`,
    moves: allOf(refutation),
  };
}

function mateInOne(fen: string): string | undefined {
  const position = positionOf(fen);
  const moves = [...position.allDests()].flatMap(([from, dests]) => [...dests].map((to) => ({ from, to })));
  const legal = moves.map((move) => (position.isLegal(move) ? move : { ...move, promotion: "queen" as const }));
  return legal.map(makeUci).find((uci) => isMate(fen, [uci]));
}

/** With no search at hand: a try that the record refutes, a mate in one, or else no more than that the line differs. */
export function answerOfRecord(fen: string, uci: string, record: Puzzle): Answer {
  const { frames } = lineOf(record);
  const { fen: after, move } = play(fen, uci);
  const mate = mateInOne(after);
  if (mate) return { kind: "wrong", text: `${move.san} allows mate.`, moves: [mate] };
  const tried = (record.steps ?? [])
    .flatMap((step) => step.variations ?? [])
    .find(({ kind, ply, moves }) => kind === "try" && frames[ply]?.fen === fen && isSameMove(fen, uci, moves[0] ?? ""));
  return tried
    ? { kind: "wrong", text: `${move.san} does not work.`, moves: tried.moves.slice(1) }
    : { kind: "wrong", text: `${move.san} is not the move of this line.`, moves: [] };
}
