import { opposite } from "chessops/util";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ArrowKey } from "../board/ArrowKey";
import { Board } from "../board/Board";
import { type Drawing, arrowOf, drawingOf } from "../board/drawing";
import type { Frame } from "../chess/frames";
import { type Color, turnOf } from "../chess/position";
import { Stage } from "../ui/Stage";
import { type Cursor, type Place, findingAt, useCursor } from "./cursor";
import { Findings } from "./Findings";
import { runShortcut, usePageKeys } from "./keys";
import { type Line, type Shown, branchOf, lineOf } from "./line";
import { Stepper, type Ways } from "./Stepper";
import { Story } from "./Story";

/** Words that may hold moves of their own, made with `branchOf` and `Moves`. */
type Slot = VNode | string | false | null | undefined | ((line: Line, cursor: Cursor) => ComponentChildren);

export const filled = (slot: Slot, line: Line, cursor: Cursor) =>
  typeof slot === "function" ? slot(line, cursor) : slot;

export interface LineViewerProps {
  /** The viewer starts again when this is another object. */
  record: Shown;
  /** The name of a theme. */
  nameOf: (key: string) => string;
  /** The motif to draw wherever a move has several. */
  theme?: string;
  /** Where it opens: on the record's position, or after the move of `theme` or else of the headline. */
  opensOn?: "start" | "finding";
  /** By default the solver is at the bottom. */
  orientation?: Color;
  /** The frames of the game up to the record's position, and with it. They can be stepped through. */
  before?: Frame[];
  /** Drawn on the record's position. */
  startDrawing?: Drawing;
  /** Moves from the record's position that end in an error. The viewer then opens before that one, and draws it. */
  spoilt?: readonly string[];
  /** Lets the user move, in whichever position is on the board. `path` ends with that position. */
  onMove?: (uci: string, path: Frame[]) => void;
  /** One of many on a page: it is smaller, and takes the arrow keys only while the focus is in it. */
  isCompact?: boolean;
  /** Above the summary, below the findings, and among the buttons under the board. */
  header?: Slot;
  footer?: Slot;
  tools?: Slot;
}

function openingOf(record: Shown, line: Line, theme?: string, opensOn?: string): Place {
  const finding = record.motifs.find(({ motif }) => motif === theme) ?? record.motifs[0];
  return opensOn === "finding" && finding
    ? { path: line.frames, at: line.start + finding.ply + 1, finding }
    : { path: line.frames, at: line.start };
}

/** The position before the last of some moves, with that move, and the line's own if the moves have kept to it. */
function spoilingOf(line: Line, moves: readonly string[]) {
  const { path } = branchOf(line, 0, moves);
  const at = path.length - 2;
  const [fen, played] = [path[at]?.fen, moves.at(-1) ?? ""];
  const better = line.frames[at]?.fen === fen ? line.frames[at + 1]?.move?.uci : undefined;
  const arrows = [arrowOf(played, "bad", "Spoilt it"), ...(better ? [arrowOf(better, "good", "Better")] : [])];
  return { place: { path, at }, fen, drawing: { arrows } };
}

/** A record on a board, with its summary, its steps and its findings. Every move that it names can be played. */
export function LineViewer(props: LineViewerProps) {
  const { record, before, theme, opensOn, spoilt, onMove, isCompact } = props;
  const line = useMemo(() => lineOf(record, before), [record, before]);
  const spoiling = useMemo(() => spoilt && spoilingOf(line, spoilt), [line, spoilt]);
  const opening = useMemo(
    () => spoiling?.place ?? openingOf(record, line, theme, opensOn),
    [spoiling, record, line, theme, opensOn],
  );
  const cursor = useCursor(line, opening);
  const [isFlipped, setFlipped] = useState(false);
  const { frame, at, path, step } = cursor;

  const side = props.orientation ?? turnOf(record.fen);
  const drawn = findingAt(record, line, cursor, theme);
  const isAtStart = cursor.isOnLine && at === line.start;
  const own = isAtStart ? props.startDrawing : drawn && drawingOf(drawn);
  const drawing = frame.fen === spoiling?.fen ? spoiling.drawing : own;
  const fill = (slot: Slot) => filled(slot, line, cursor);

  const ways: Ways = {
    ...(at > 0 && { ArrowLeft: () => step(-1), Home: () => step((at > line.start ? line.start : 0) - at) }),
    ...(at < path.length - 1 && { ArrowRight: () => step(1), End: () => step(path.length) }),
  };
  usePageKeys(isCompact ? {} : ways);

  const board = (
    <Board
      fen={frame.fen}
      orientation={isFlipped ? opposite(side) : side}
      lastMove={frame.move?.uci}
      drawing={drawing}
      onMove={onMove && ((uci) => onMove(uci, path.slice(0, at + 1)))}
    />
  );
  const controls = (
    <>
      <Stepper frame={frame} ways={ways} onFlip={() => setFlipped(!isFlipped)} />
      {fill(props.tools)}
    </>
  );
  return (
    <Stage
      board={board}
      controls={controls}
      legend={!isCompact && <ArrowKey drawing={drawing} />}
      isCompact={isCompact}
      isPinned={!isCompact}
      onKeyDown={isCompact ? (event) => runShortcut(ways, event) : undefined}
    >
      {fill(props.header)}
      {record.note && <p class="notice">{record.note}</p>}
      {record.summary && <p class="summary">{record.summary}</p>}
      <Story record={record} line={line} cursor={cursor} />
      <Findings record={record} line={line} cursor={cursor} drawn={drawn} nameOf={props.nameOf} />
      {fill(props.footer)}
    </Stage>
  );
}
