/** The solving of one exercise, as a state and the steps that change it. Nothing here waits or draws. */

import { type Frame, framesAfter, play } from "../chess/frames";
import { isSameMove } from "../chess/position";
import { lineOf } from "../line/line";
import { type Answer, isMate } from "./answers";
import type { Puzzle, Question } from "./exercise";

export type Hint = "motif" | "man" | "move";

export interface Solving {
  question: Question;
  /** The start, and the frame after each move up to the solver's last. */
  frames: Frame[];
  /** The solver is to move at the even ones. */
  at: number;
  /** The last hint for this move, and those that are left. */
  hint?: Hint;
  hints: Hint[];
  /** Whether there has been no hint, no wrong try and no look at the solution. */
  isClean: boolean;
  /** A move off the line and then its refutation, of which the frame `at` is on the board. */
  detour?: { frames: Required<Frame>[]; at: number };
  /** What was said of the last move off the line. */
  answer?: Answer;
  isShown: boolean;
}

export type Phase = "asking" | "replying" | "judging" | "refuted" | "done";

export function begin(record: Puzzle, isClean = true, question: Question = {}): Solving {
  const plies = record.moves.length - 1 + (record.moves.length % 2);
  const frames = lineOf(record).frames.slice(0, plies + 1);
  const hints: Hint[] = record.headline.length > 0 ? ["motif", "man", "move"] : ["man", "move"];
  return { question, frames, at: 0, hints, isClean, isShown: false };
}

export function phaseOf({ frames, at, detour, answer, isShown }: Solving): Phase {
  if (isShown || at === frames.length - 1) return "done";
  if (detour) return answer ? "refuted" : "judging";
  return at % 2 === 0 ? "asking" : "replying";
}

/** The position that is to be solved, or that the line has reached. */
export function frameOf({ frames, at }: Solving): Frame {
  const frame = frames[at];
  if (!frame) throw new RangeError(`a line of ${frames.length} frames has no frame ${at}`);
  return frame;
}

export const wanted = ({ frames, at }: Solving): string => frames[at + 1]?.move?.uci ?? "";

/** The solver's move is right, and the line goes on with `rest` if that is given. */
function advance(state: Solving, rest?: Frame[]): Solving {
  const frames = rest ? [...state.frames.slice(0, state.at + 1), ...rest] : state.frames;
  const hints: Hint[] = state.hints.includes("motif") ? state.hints : ["man", "move"];
  return { ...state, frames, at: state.at + 1, hints, hint: undefined, detour: undefined, answer: undefined };
}

export function attempt(state: Solving, uci: string): Solving {
  if (phaseOf(state) !== "asking") return state;
  const { fen } = frameOf(state);
  if (isSameMove(fen, uci, wanted(state))) return advance(state);
  const isAccepted = state.at === 0 && state.question.accepted?.some((other) => isSameMove(fen, uci, other));
  if (isAccepted || isMate(fen, [uci])) return advance(state, [play(fen, uci)]);
  return { ...state, detour: { frames: [play(fen, uci)], at: 0 }, answer: undefined };
}

const isGamesOwn = (state: Solving, { move }: Required<Frame>) =>
  state.at === 0 && isSameMove(frameOf(state).fen, move.uci, state.question.played ?? "");

/** The move that made the exercise is wrong, whatever a short search thinks of it. */
function asInTheGame(answer: Answer, { move }: Required<Frame>): Answer {
  return answer.kind === "wrong"
    ? { ...answer, text: `${answer.text} That is how the game went.` }
    : { kind: "wrong", text: `${move.san} is how the game went, and there is better.`, moves: [] };
}

/** A move with nothing to show after it is taken back at once. */
export function hear(state: Solving, heard: Answer): Solving {
  const tried = state.detour?.frames[0];
  if (!tried || phaseOf(state) !== "judging") return state;
  const answer = isGamesOwn(state, tried) ? asInTheGame(heard, tried) : heard;
  const frames = [tried, ...framesAfter(tried.fen, answer.moves)];
  if (answer.kind === "mates") return { ...advance(state, frames), answer };
  if (answer.kind === "good" && state.question.kind === "avoid") return advance(state, [tried]);
  const isClean = state.isClean && answer.kind !== "wrong";
  return { ...state, answer, isClean, detour: frames.length > 1 ? { frames, at: 0 } : undefined };
}

export const reply = (state: Solving): Solving =>
  phaseOf(state) === "replying" ? { ...state, at: state.at + 1 } : state;

export const takeBack = (state: Solving): Solving => ({ ...state, detour: undefined, answer: undefined });

export function askHint(state: Solving): Solving {
  const [hint, ...hints] = state.hints;
  const isDue = ["asking", "refuted"].includes(phaseOf(state));
  return hint && isDue ? { ...takeBack(state), hint, hints, isClean: false } : state;
}

/** Once the line has been found, looking at it costs nothing. */
export function show(state: Solving): Solving {
  return { ...takeBack(state), isShown: true, isClean: state.isClean && phaseOf(state) === "done" };
}
