import { type Frame, PASS, framesAfter, play } from "../chess/frames";
import type { Tagged, Variation } from "tactica/records";

/** What a viewer needs of a record. */
export type Shown = Pick<Tagged, "fen" | "setup" | "moves" | "continuation" | "motifs" | "summary" | "steps" | "note"> &
  Partial<Pick<Tagged, "suppressed" | "flaw">>;

/** A record's moves as frames, after those that led to it. */
export interface Line {
  frames: Frame[];
  /** The index of the record's own position. The move at `ply` leads to the frame `start + ply + 1`. */
  start: number;
}

/** Moves that leave a line. `path` shares the line's frames before the index `from`. */
export interface Branch {
  path: Frame[];
  from: number;
}

/** `before` are the frames of the game up to the record's position, and with it. */
export function lineOf(record: Shown, before?: Frame[]): Line {
  const lead = before ?? [{ fen: record.fen, move: record.setup && play(record.setup.fen, record.setup.move).move }];
  const moves = [...record.moves, ...(record.continuation ?? [])];
  return { frames: [...lead, ...framesAfter(lead.at(-1)?.fen ?? record.fen, moves)], start: lead.length - 1 };
}

/** A record, with its frames after those of the game. */
export interface Told {
  record: Shown & Pick<Tagged, "headline">;
  line: Line;
}

export const told = (record: Told["record"], before: Frame[]): Told => ({ record, line: lineOf(record, before) });

/** The branch whose first move takes the place of the line's move at `ply`. */
export function branchOf({ frames, start }: Line, ply: number, moves: readonly string[]): Branch {
  const shared = frames.slice(0, start + ply + 1);
  const fork = shared.at(-1);
  return { path: fork ? [...shared, ...framesAfter(fork.fen, moves)] : frames, from: shared.length };
}

/** A threat or a danger is what would follow a pass. */
export const variationOf = (line: Line, { kind, ply, moves }: Variation): Branch =>
  kind === "threat" || kind === "danger" ? branchOf(line, ply - 1, [PASS, ...moves]) : branchOf(line, ply, moves);
