import { PASS } from "../chess/frames";
import type { Color } from "../chess/position";
import type { Drawing } from "./drawing";
import { describe, menOf, placeOf, squareAt } from "./men";
import { Overlay } from "./Overlay";

export interface DiagramProps {
  fen: string;
  /** The side at the bottom. */
  orientation: Color;
  /** In UCI. */
  lastMove?: string;
  drawing?: Drawing;
}

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

export const squaresOf = (uci?: string): string[] => (uci && uci !== PASS ? [uci.slice(0, 2), uci.slice(2, 4)] : []);

export function Coordinates({ orientation }: { orientation: Color }) {
  return (
    <div class="coordinates" aria-hidden="true">
      <div class="ranks">
        {EIGHT.map((row) => (
          <i data-name={squareAt(0, row, orientation)[1]} />
        ))}
      </div>
      <div class="files">
        {EIGHT.map((column) => (
          <i data-name={squareAt(column, 7, orientation)[0]} />
        ))}
      </div>
    </div>
  );
}

/** The men and the last move, placed by percentages so that they need no script to follow the board's size. */
export function Men({ fen, orientation, lastMove }: DiagramProps) {
  const on = (square: string) => {
    const [column, row] = placeOf(square, orientation);
    return { left: `${column * 12.5}%`, top: `${row * 12.5}%` };
  };
  return (
    <div class="men">
      {squaresOf(lastMove).map((square) => (
        <i class="last-move" style={on(square)} />
      ))}
      {Array.from(menOf(fen), ([square, { color, role }]) => (
        <i class={`${color} ${role}`} style={on(square)} />
      ))}
    </div>
  );
}

/** A board that is only looked at: cheap enough for lists, and right at any size on paper. */
export function Diagram(props: DiagramProps & { coordinates?: boolean }) {
  return (
    <div class="board" role="img" aria-label={describe(props.fen)}>
      <Men {...props} />
      {props.coordinates && <Coordinates orientation={props.orientation} />}
      <Overlay drawing={props.drawing} orientation={props.orientation} />
    </div>
  );
}
