/** The move that a card is about, beside its line: in a review the game's, and for `judge` the one judged. */

import { useMemo } from "preact/hooks";
import { Swatch } from "../board/ArrowKey";
import { type Arrow, arrowOf, type Drawing } from "../board/drawing";
import type { Cursor } from "../line/cursor";
import { type Branch, branchOf, type Line } from "../line/line";
import { Moves } from "../line/Moves";
import type { Aside, Lined } from "./data";

/** Whether the move is the set-up move, and the line is its punishment. */
export const isPunished = ({ played }: Lined): boolean => played?.ply === -1;

/** Whether the move that was played is not the line's own first. */
export const differs = ({ played, record }: Lined): boolean =>
  !!played && (played.ply < 0 || (played.ply === 0 && played.moves[0] !== record.moves[0]));

/** The game's moves from the start of the line, if they begin it and the last of them spoils it. */
export function spoilingOf(entry: Lined): string[] | undefined {
  const { played, record } = entry;
  if (!played || differs(entry) || !entry.outcome) return undefined;
  const moves = [...[...record.moves, ...(record.continuation ?? [])].slice(0, played.ply), ...played.moves];
  return moves.length > 1 ? moves : undefined;
}

const toneOf = ({ doesAsWell }: Lined) => (doesAsWell ? "plain" : "bad");

export function arrowsOf(entry: Lined): Drawing | undefined {
  const [played, first] = [entry.played?.moves[0], entry.record.moves[0]];
  if (first && entry.kind === "threat") return { arrows: [arrowOf(first, "threat")] };
  if (!played || !first) return undefined;
  const arrows: Arrow[] = [arrowOf(first, isPunished(entry) ? "threat" : "good")];
  return { arrows: differs(entry) ? [arrowOf(played, toneOf(entry)), ...arrows] : arrows };
}

interface Row extends Branch {
  label: string;
  tone?: string;
  to?: number;
}

function rowsOf(entry: Lined, line: Line): Row[] {
  const { played, better } = entry;
  if (!played) return [];
  const own = (ply: number) => ({ path: line.frames, from: line.start + ply + 1, to: line.start + ply + 2 });
  const beside = ({ ply, moves }: Aside) => branchOf(line, ply, moves);
  const others = better ? [{ label: "Better", ...beside(better) }] : [];
  if (isPunished(entry))
    return [{ label: "Played", tone: "bad", ...own(-1) }, { label: "It allows", tone: "threat", ...own(0) }, ...others];
  const spoilt = spoilingOf(entry);
  if (spoilt) {
    const { path, from } = branchOf(line, 0, spoilt);
    const last = path.length - 1;
    const hasKeptToIt = line.frames[last - 1]?.fen === path[last - 1]?.fen && last < line.frames.length;
    return [
      { label: "Played", path, from, to: last },
      { label: "Spoilt by", tone: "bad", path, from: last },
      ...(hasKeptToIt ? [{ label: "Better", tone: "good", ...own(spoilt.length - 1) }] : []),
    ];
  }
  if (differs(entry))
    return [
      { label: "Played", tone: toneOf(entry), ...beside(played) },
      { label: entry.outcome ? "Tactic" : "Better", tone: "good", ...own(0) },
    ];
  return others;
}

/** Each row has the arrow that stands for it on the board, and its moves can be played. */
export function Played({ entry, line, cursor }: { entry: Lined; line: Line; cursor: Cursor }) {
  const rows = useMemo(() => rowsOf(entry, line), [entry, line]);
  if (rows.length === 0) return null;
  return (
    <div class="played">
      {rows.map(({ label, tone, ...moves }) => (
        <p class="variation">
          <Swatch tone={tone} />
          <span class="label">{label}</span>
          <Moves {...moves} cursor={cursor} />
        </p>
      ))}
    </div>
  );
}
