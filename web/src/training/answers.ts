/** What is said of a move that leaves the line. No answer names the move that is still to be found. */

import { makeUci } from "chessops/util";
import type { Judgement } from "tactica/records";
import { framesAfter, play } from "../chess/frames";
import { isSameMove, positionOf } from "../chess/position";
import { lineOf } from "../line/line";
import type { Puzzle } from "./exercise";

export interface Answer {
  /** It forces mate too, it is sound, it is a wrong try, or nothing at hand can tell. */
  kind: "mates" | "good" | "wrong" | "unknown";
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

const mating = (san: string, moves: string[]): Answer => ({ kind: "mates", text: `${san} forces mate too.`, moves });
const sound = (san: string): Answer => ({
  kind: "good",
  text: `${san} is a good move, but this line has another.`,
  moves: [],
});

/** The judge's own summary is not used, because it names the better move. */
export function answerOfError(error: Pick<Judgement, "played_san" | "reason" | "refutation">): Answer {
  const { played_san: san, reason, refutation } = error;
  const told = refutation?.headline.length ? ` ${refutation.summary ?? ""}` : "";
  return {
    kind: "wrong",
    text: `${san} ${FAULTS[reason ?? ""] ?? "is not the best move"}.${told}`,
    moves: allOf(refutation),
  };
}

/** In a won game a move that has a fault may keep the result, and it is a wrong try all the same. */
export function answerOfJudge(judged: Judgement): Answer {
  const { fen, played_san: san, verdict, reason, line } = judged;
  if (reason || (verdict !== "best" && verdict !== "good")) return answerOfError(judged);
  const own = allOf(line);
  return own.length % 2 === 1 && isMate(fen, own) ? mating(san, own.slice(1)) : sound(san);
}

function mateInOne(fen: string): string | undefined {
  const position = positionOf(fen);
  const moves = [...position.allDests()].flatMap(([from, dests]) => [...dests].map((to) => ({ from, to })));
  const legal = moves.map((move) => (position.isLegal(move) ? move : { ...move, promotion: "queen" as const }));
  return legal.map(makeUci).find((uci) => isMate(fen, [uci]));
}

/** With no judge at hand: what it stored with the record, or else no more than that the line differs. */
export function answerOfRecord(fen: string, uci: string, record: Puzzle): Answer {
  const { frames } = lineOf(record);
  const { fen: after, move } = play(fen, uci);
  const isThis = ({ ply, moves }: { ply: number; moves: string[] }) =>
    frames[ply]?.fen === fen && isSameMove(fen, uci, moves[0] ?? "");
  const accepted = record.accepted?.find(isThis);
  if (accepted) return accepted.mates ? mating(move.san, accepted.moves.slice(1)) : sound(move.san);
  const mate = mateInOne(after);
  if (mate) return { kind: "wrong", text: `${move.san} allows mate.`, moves: [mate] };
  if (record.exercise?.kind === "avoid") {
    const [blunder = "", ...punishment] = record.exercise.refutation ?? [];
    return { kind: "wrong", text: `${move.san} is not safe.`, moves: isSameMove(fen, uci, blunder) ? punishment : [] };
  }
  const tried = (record.steps ?? [])
    .flatMap((step) => step.variations ?? [])
    .find((it) => it.kind === "try" && isThis(it));
  return tried
    ? { kind: "wrong", text: `${move.san} does not work.`, moves: tried.moves.slice(1) }
    : { kind: "wrong", text: `${move.san} is not the move of this line.`, moves: [] };
}
