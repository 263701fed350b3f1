import type { Color } from "../chess/position";
import { type Arrow, type Drawing, inWords } from "./drawing";
import { placeOf } from "./men";

/** The side of a square, in the units of the pieces' artwork. */
const SIDE = 45;

/** The outline of each role in turn, as in the SVG diagrams. They differ, so that a print in grey loses nothing. */
const OUTLINES = [
  "M2.5 22.5a20 20 0 1 0 40 0a20 20 0 1 0-40 0z",
  "M2.5 2.5h40v40h-40z",
  "M22.5 1.5l21 21l-21 21l-21-21z",
  "M22.5 2.5l20 40h-40z",
  "M12 3h21l10 19.5l-10 19.5h-21l-10-19.5z",
];

function Mark({ index, at = [0, 0] }: { index: number; at?: [number, number] }) {
  const turn = index % OUTLINES.length;
  return (
    <path class={`mark mark-${turn}`} d={OUTLINES[turn]} transform={`translate(${at[0] * SIDE} ${at[1] * SIDE})`} />
  );
}

function Pointer({ arrow, orientation }: { arrow: Arrow; orientation: Color }) {
  const [[x, y], [toX, toY]] = [placeOf(arrow.from, orientation), placeOf(arrow.to, orientation)];
  const tip = Math.hypot(toX - x, toY - y) * SIDE - 6;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return (
    <path
      class={`arrow ${arrow.tone}`}
      data-move={arrow.from + arrow.to}
      d={`M11 -3.2H${tip - 15}V-9.5L${tip} 0L${tip - 15} 9.5V3.2H11z`}
      transform={`translate(${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}) rotate(${degrees})`}
    />
  );
}

function Glyph({ square, text, tone, orientation }: NonNullable<Drawing["glyph"]> & { orientation: Color }) {
  const [column, row] = placeOf(square, orientation);
  return (
    <g class={`glyph ${tone}`} transform={`translate(${(column + 1) * SIDE - 9} ${row * SIDE + 9})`}>
      <circle r={8.5} />
      <text y={4}>{text}</text>
    </g>
  );
}

/** The marks and arrows over a board. They scale with it, on paper too. */
export function Overlay({ drawing, orientation }: { drawing?: Drawing; orientation: Color }) {
  return (
    <svg class="overlay" viewBox={`0 0 ${8 * SIDE} ${8 * SIDE}`} aria-hidden="true">
      {Object.values(drawing?.marks ?? {}).map((squares, index) =>
        squares.map((square) => <Mark index={index} at={placeOf(square, orientation)} />),
      )}
      {drawing?.arrows?.map((arrow) => (
        <Pointer arrow={arrow} orientation={orientation} />
      ))}
      {drawing?.glyph && <Glyph {...drawing.glyph} orientation={orientation} />}
    </svg>
  );
}

/** The key to a drawing's marks. */
export function Legend({ drawing }: { drawing: Drawing }) {
  return (
    <span class="legend">
      {Object.entries(drawing.marks ?? {}).map(([role, squares], index) => (
        <span key={role}>
          <svg viewBox={`-3 -3 ${SIDE + 6} ${SIDE + 6}`} aria-hidden="true">
            <Mark index={index} />
          </svg>
          {inWords(role)} {squares.join(", ")}
        </span>
      ))}
    </span>
  );
}
