/** What the Position screen shows, and how that is written in the address. */

import { COLORS } from "chessops/types";
import { type Frame, PASS, framesAfter, play } from "../chess/frames";
import { type Color, INITIAL, turnOf } from "../chess/position";
import { href } from "../shell/route";
import { checkedFen } from "./fen";

/** More than any game on record has. */
const MOST_PLIES = 2000;

export interface Study {
  fen: string;
  /** The game or the line from there, in UCI. */
  moves: string[];
  /** How many of them are played on the board. */
  ply: number;
  /** Moves that were tried from there, in place of the rest. */
  tried?: string[];
  /** How many of those are played on the board, if not all. */
  step?: number;
  /** The ply at which they leave the game, while the board is elsewhere in it. */
  fork?: number;
  /** The side at the bottom. By default it is the side to move in `fen`. */
  side?: Color;
  /** Whether the moves are a game to annotate. */
  isGame?: boolean;
  /** Whether no ply of that game has been chosen yet. */
  isNew?: boolean;
  /** The FEN that is being set up, which need not be legal. */
  edit?: string;
}

export function positionHref({ fen, moves, ply, tried = [], step, fork, side, isGame, isNew, edit }: Study): string {
  return href("position", {
    fen: fen === INITIAL ? undefined : fen,
    moves: moves.join(",") || undefined,
    // With no ply a game opens at its turning point.
    ply: (isGame ? isNew : ply === moves.length) ? undefined : String(ply),
    try: tried.join(",") || undefined,
    step: step?.toString(),
    fork: fork?.toString(),
    side: side === turnOf(fen) ? undefined : side,
    view: isGame ? "game" : undefined,
    edit,
  });
}

export const sideIn = (params: URLSearchParams): Color | undefined =>
  COLORS.find((color) => color === params.get("side"));

/** A study with its frames: those of its `moves`, those up to the last move `tried`, and the `path` to the board's. */
export interface Opened {
  study: Study;
  game: Frame[];
  branch: Frame[];
  path: Frame[];
  frame: Frame;
}

function framesFrom(start: Frame, moves: string[]): Frame[] {
  if (moves.length > MOST_PLIES) throw new Error(`It has more than ${MOST_PLIES} moves.`);
  if (moves.includes(PASS)) throw new Error("A pass is not a legal move.");
  return [start, ...framesAfter(start.fen, moves)];
}

/** Reads an address. It throws the reason if the position or a move is bad. */
export function opened(params: URLSearchParams): Opened {
  const list = (name: string) => params.get(name)?.split(",").filter(Boolean) ?? [];
  const number = (name: string) => (params.has(name) ? Number(params.get(name)) : undefined);
  const [fen, moves, tried] = [checkedFen(params.get("fen") ?? INITIAL), list("moves"), list("try")];
  const [ply = moves.length, step, fork] = ["ply", "step", "fork"].map(number);
  const game = framesFrom({ fen }, moves);
  const parting = game[fork ?? ply];
  if (!parting) throw new Error("Its ply is not among its moves.");
  const branch = [...game.slice(0, fork ?? ply), ...framesFrom(parting, tried)];
  const [frames, at] = fork === undefined ? [branch, ply + (step ?? tried.length)] : [game, ply];
  const frame = frames[at];
  if (!frame || at < ply) throw new Error("Its ply is not among its moves.");
  const study = { fen, moves, ply, tried, step, fork, isGame: params.get("view") === "game" || undefined };
  return { study, game, branch, path: frames.slice(0, at + 1), frame };
}

/** How many of the moves that were tried are on the board, unless it has left their line. */
export const stepOf = ({ tried = [], step, fork }: Study): number | undefined =>
  tried.length > 0 && fork === undefined ? (step ?? tried.length) : undefined;

/** The board goes to a ply of the game, and what was tried stays in the list. */
export const toPly = (study: Study, ply: number): Study => ({
  ...study,
  ply,
  step: undefined,
  fork: study.tried?.length ? (study.fork ?? study.ply) : undefined,
});

export const toStep = (study: Study, step: number): Study => ({
  ...study,
  ply: study.fork ?? study.ply,
  step: step === study.tried?.length ? undefined : step,
  fork: undefined,
});

const movesOf = (frames: Frame[]) => frames.flatMap(({ move }) => move?.uci ?? []);

/** How many moves two lines from one position have in common. */
function shared(fen: string, made: string[], other: string[]): number {
  const spelt = movesOf(framesAfter(fen, other.slice(0, made.length)));
  const parting = made.findIndex((move, ply) => move !== spelt[ply]);
  return parting < 0 ? made.length : parting;
}

/** The study whose board has the end of `path`. A move off the game does not lose the rest of it. */
export function studyAt(study: Study, path: Frame[]): Study {
  const { fen, moves, tried = [], side, isGame } = study;
  const passed = path.findLast(({ move }) => move?.uci === PASS);
  const made = movesOf(path.slice(passed ? path.indexOf(passed) + 1 : 1));
  // No game leads to the position after a pass, so a new study starts there.
  if (passed) return { fen: passed.fen, moves: made, ply: made.length, side };
  const parting = shared(fen, made, moves);
  if (parting === made.length) return toPly(study, parting);
  const fork = study.fork ?? study.ply;
  if (shared(fen, made, [...moves.slice(0, fork), ...tried]) === made.length) return toStep(study, made.length - fork);
  if (parting === moves.length && !isGame) return { ...toPly(study, made.length), moves: made };
  return { fen, moves, ply: parting, tried: made.slice(parting), side, isGame };
}

/** The study after some moves are made at the end of `path`. */
export function afterMoves(study: Study, path: Frame[], ...moves: string[]): Study {
  const frames = [...path];
  for (const uci of moves) frames.push(play(frames.at(-1)?.fen ?? study.fen, uci));
  return studyAt(study, frames);
}
