import { type Frame, numbered } from "../chess/frames";
import type { Cursor } from "./cursor";

interface Props {
  path: Frame[];
  /** The range of frames whose moves are shown. */
  from: number;
  to?: number;
  cursor: Pick<Cursor, "frame" | "go">;
}

/** Moves as buttons, each of which puts its position on the board. */
export function Moves({ path, from, to, cursor }: Props) {
  return (
    <span class="moves">
      {path.slice(from, to).map((frame, index) => {
        const { move } = frame;
        return (
          move && (
            <button
              class="move"
              aria-current={frame === cursor.frame}
              onClick={() => cursor.go({ path, at: from + index })}
            >
              {index === 0 || move.color === "white" ? numbered(move) : move.san}
            </button>
          )
        );
      })}
    </span>
  );
}
