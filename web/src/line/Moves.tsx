import { useLayoutEffect, useRef } from "preact/hooks";
import { type Frame, numbered } from "../chess/frames";
import type { Cursor } from "./cursor";

interface Props {
  path: Frame[];
  /** The range of frames whose moves are shown. */
  from: number;
  to?: number;
  cursor: Pick<Cursor, "frame" | "go">;
  /** The mark of the move that leads to the frame at an index. */
  markAt?: (index: number) => { text: string; tone: string } | undefined;
}

/** Moves as buttons, each of which puts its position on the board. */
export function Moves({ path, from, to, cursor, markAt }: Props) {
  return (
    <span class="moves">
      {path.slice(from, to).map((frame, index) => {
        const { move } = frame;
        const mark = markAt?.(from + index);
        return (
          move && (
            <button
              class={mark ? `move marked ${mark.tone}` : "move"}
              aria-current={frame === cursor.frame}
              onClick={() => cursor.go({ path, at: from + index })}
            >
              {index === 0 || move.color === "white" ? numbered(move) : move.san}
              {mark?.text}
            </button>
          )
        );
      })}
    </span>
  );
}

/** The moves of a whole game, in a box that scrolls to the one on the board. */
export function MoveList(props: Omit<Props, "from" | "to">) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (box && current) box.scrollTo(0, current.offsetTop - (box.clientHeight - current.offsetHeight) / 2);
  }, [props.cursor.frame]);
  return (
    <div class="game-moves" ref={list}>
      <Moves {...props} from={1} />
    </div>
  );
}
