import { type Frame, numbered } from "../chess/frames";
import { IconButton } from "../ui/Icon";

/** The ways through a line, by their keys. One that is left out is not open from here. */
export type Ways = Partial<Record<"Home" | "ArrowLeft" | "ArrowRight" | "End", () => void>>;

/** The buttons under a board, and the move that is on it. */
export function Stepper({ frame, ways, onFlip }: { frame: Frame; ways: Ways; onFlip: () => void }) {
  return (
    <>
      <IconButton icon="start" label="Start" onClick={ways.Home} />
      <IconButton icon="back" label="Previous move" onClick={ways.ArrowLeft} />
      <span class="on-board" aria-live="polite">
        {frame.move ? numbered(frame.move) : "Start"}
      </span>
      <IconButton icon="forward" label="Next move" onClick={ways.ArrowRight} />
      <IconButton icon="end" label="End" onClick={ways.End} />
      <IconButton icon="flip" label="Flip the board" onClick={onFlip} />
    </>
  );
}
