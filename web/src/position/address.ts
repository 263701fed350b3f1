/** What the Position screen shows, and how that is written in the address. */

import { type Frame, PASS, framesAfter } from "../chess/frames";
import { type Color, INITIAL, isSameMove, turnOf } from "../chess/position";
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
  /** The side at the bottom. By default it is the side to move in `fen`. */
  side?: Color;
}

export function positionHref({ fen, moves, ply, tried = [], side }: Study): string {
  return href("position", {
    fen: fen === INITIAL ? undefined : fen,
    moves: moves.join(",") || undefined,
    ply: ply === moves.length ? undefined : String(ply),
    try: tried.join(",") || undefined,
    side: side === turnOf(fen) ? undefined : side,
  });
}

/** A study with its frames: those of all its `moves`, and the `path` to the position on the board. */
export interface Opened {
  study: Study;
  game: Frame[];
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
  const [fen, moves, tried] = [checkedFen(params.get("fen") ?? INITIAL), list("moves"), list("try")];
  const game = framesFrom({ fen }, moves);
  const ply = Number(params.get("ply") ?? moves.length);
  const fork = game[ply];
  if (!fork) throw new Error("Its ply is not among its moves.");
  const path = [...game.slice(0, ply), ...framesFrom(fork, tried)];
  return { study: { fen, moves, ply, tried }, game, path, frame: path.at(-1) ?? fork };
}

/** The study after a move is made at the end of `path`. A move off the game does not lose the rest of it. */
export function afterMove(study: Study, path: Frame[], uci: string): Study {
  const { fen, moves, side } = study;
  const passed = path.findLast(({ move }) => move?.uci === PASS);
  const from = passed ? path.indexOf(passed) : 0;
  const made = [...path.slice(from + 1).flatMap(({ move }) => move?.uci ?? []), uci];
  // No game leads to the position after a pass, so a new study starts there.
  if (passed) return { fen: passed.fen, moves: made, ply: made.length, side };
  const parting = made.findIndex((move, ply) => !isSameMove(path[ply]?.fen ?? fen, move, moves[ply] ?? ""));
  if (parting < 0) return { fen, moves, ply: made.length, side };
  if (parting === moves.length) return { fen, moves: made, ply: made.length, side };
  return { fen, moves, ply: parting, tried: made.slice(parting), side };
}
