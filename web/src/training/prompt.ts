/** What the solver is told and shown at each point. */

import { arrowOf, type Drawing } from "../board/drawing";
import { type Played, numbered } from "../chess/frames";
import { positionOf, sideName, turnOf } from "../chess/position";
import { parseUci } from "chessops/util";
import type { Question } from "./exercise";
import { frameOf, phaseOf, type Solving, wanted } from "./solving";

export interface Prompt {
  title: string;
  text: string;
  tone: "" | "good" | "bad" | "warn";
}

function hintOf(state: Solving, motif: string): string {
  const uci = wanted(state);
  if (state.hint === "motif") return `The motif: ${motif}.`;
  if (state.hint === "move") return `Play ${state.frames[state.at + 1]?.move?.san}.`;
  const move = parseUci(uci);
  const role = move && "from" in move && positionOf(frameOf(state).fen).board.getRole(move.from);
  return `Move the ${role} on ${uci.slice(0, 2)}.`;
}

function ending({ isClean, frames, at }: Solving, isSeen: boolean): Prompt {
  if (isClean && isSeen) return { title: "Found", text: "It does not count, as the solutions were shown.", tone: "" };
  if (isClean) return { title: "Solved", text: `${frames[at]?.move?.san} is right.`, tone: "good" };
  const title = at === frames.length - 1 ? "Finished with help" : "Solution shown";
  return { title, text: "A line counts only without a hint or a wrong try.", tone: "warn" };
}

/** What is asked, with the move that led to the position. The question of a blunder names that move itself. */
export function askedOf({ kind, prompt }: Question, move?: Played): string {
  if (prompt && kind !== "find")
    return move && kind !== "refute" ? `The last move was ${numbered(move)}. ${prompt}` : prompt;
  return move ? `Find the best answer to ${numbered(move)}.` : "Find the best move.";
}

export function promptOf(state: Solving, motif: string, isSeen = false): Prompt {
  const { question, frames, at, answer, detour, hint } = state;
  const { fen, move } = frameOf(state);
  const phase = phaseOf(state);
  if (phase === "done") return ending(state, isSeen);
  if (phase === "judging") return { title: "Checking…", text: `Is ${detour?.frames[0]?.move.san} as good?`, tone: "" };
  if (phase === "replying") return { title: "Right", text: answer?.text ?? `${move?.san} is right.`, tone: "good" };
  if (answer?.kind === "wrong") return { title: "Not that", text: answer.text, tone: "bad" };
  if (answer?.kind === "good" || answer?.kind === "unknown")
    return { title: "Look again", text: `${answer.text} The try does not count against you.`, tone: "" };
  const title = `${sideName(turnOf(fen))} to move`;
  if (hint) return { title, text: hintOf(state, motif), tone: "warn" };
  const task = question.kind === "refute" ? " Play the reply." : "";
  if (at === 0) return { title, text: askedOf(question, move) + task, tone: "" };
  return {
    title,
    text: `${answer?.text ?? `${frames[at - 1]?.move?.san} is right.`} After ${move?.san}, what next?`,
    tone: "good",
  };
}

/** A hint on the board, or the next move of a refutation. */
export function drawingFor(state: Solving): Drawing | undefined {
  const { detour, hint } = state;
  if (detour) {
    const next = detour.at === 0 && detour.frames[1];
    return next ? { arrows: [arrowOf(next.move.uci, "threat")] } : undefined;
  }
  if (hint === "man") return { marks: { man: [wanted(state).slice(0, 2)] } };
  const blunder = state.at === 0 && state.question.kind === "refute" && frameOf(state).move;
  if (blunder && hint !== "move") return { arrows: [arrowOf(blunder.uci, "bad")] };
  return hint === "move" ? { arrows: [arrowOf(wanted(state), "good")] } : undefined;
}
