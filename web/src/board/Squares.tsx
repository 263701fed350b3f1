import type { SquareName } from "chessops/types";
import { useRef, useState } from "preact/hooks";
import type { Color } from "../chess/position";
import { menOf, squareAt } from "./men";

interface Props {
  fen: string;
  orientation: Color;
  label: string;
  selected?: SquareName;
  /** Where the selected man can go. */
  targets: readonly string[];
  onPick: (square: SquareName) => void;
  onCancel: () => void;
}

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};
const onBoard = (index: number) => Math.max(0, Math.min(7, index));

/** The board for a keyboard or a screen reader: a grid with one tab stop. The pointer passes through it. */
export function Squares({ fen, orientation, label, selected, targets, onPick, onCancel }: Props) {
  const [stop, setStop] = useState(6 * 8 + 4);
  const grid = useRef<HTMLDivElement>(null);
  const men = menOf(fen);

  function onKeyDown(event: KeyboardEvent, column: number, row: number) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      const next = onBoard(column + step[0]) + 8 * onBoard(row + step[1]);
      grid.current?.querySelectorAll<HTMLElement>("[role=gridcell]")[next]?.focus();
    } else if (event.key === "Enter" || event.key === " ") onPick(squareAt(column, row, orientation));
    else if (event.key === "Escape" && selected) onCancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function cell(column: number, row: number) {
    const square = squareAt(column, row, orientation);
    const man = men.get(square);
    const name = [square, man && `${man.color} ${man.role}`, targets.includes(square) && "legal move"];
    return (
      <div
        role="gridcell"
        data-square={square}
        aria-label={name.filter(Boolean).join(", ")}
        aria-selected={square === selected}
        tabIndex={stop === column + 8 * row ? 0 : -1}
        onFocus={() => setStop(column + 8 * row)}
        onClick={() => onPick(square)}
        onKeyDown={(event) => onKeyDown(event, column, row)}
      />
    );
  }

  return (
    <div class="squares" role="grid" aria-label={label} ref={grid}>
      {EIGHT.map((row) => (
        <div role="row">{EIGHT.map((column) => cell(column, row))}</div>
      ))}
    </div>
  );
}
