import type { Finding, Square } from "./record.js";

/** An arrow, or without `dest` a circle, as chessground's `setAutoShapes` takes it. */
export interface Shape {
  orig: Square;
  dest?: Square;
  brush: string;
}

/** Chessground's own brushes, for a finding's roles in their order. */
const BRUSHES = ["green", "red", "blue", "yellow", "purple"] as const;

/** Each role of a finding, with its squares on the board after the move at `ply`, and the brush that marks them. */
export function marks(finding: Finding): { role: string; squares: Square[]; brush: string }[] {
  return Object.entries(finding.marks ?? finding.squares).map(([role, squares], index) => ({
    role,
    squares,
    brush: BRUSHES[index % BRUSHES.length] ?? BRUSHES[0],
  }));
}

/** The circles and arrows of a finding, for the board after the move at its `ply`. A square has its first role's. */
export function shapes(finding: Finding): Shape[] {
  const circles = marks(finding).flatMap(({ squares, brush }) => squares.map((orig) => ({ orig, brush })));
  return [
    ...circles.filter(({ orig }, index) => circles.findIndex((first) => first.orig === orig) === index),
    ...(finding.arrows ?? []).map(([orig, dest]) => ({ orig, dest, brush: BRUSHES[0] })),
  ];
}
