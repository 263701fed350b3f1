import type { ComponentChildren } from "preact";

interface Props {
  board: ComponentChildren;
  /** A row of buttons under the board. */
  controls?: ComponentChildren;
  /** What the arrows on the board mean. */
  legend?: ComponentChildren;
  /** The words: beside the board, or under it on a narrow screen. */
  children: ComponentChildren;
  /** Smaller, for one card among many. */
  isCompact?: boolean;
  /** On a phone, the board stays in view while the words scroll. */
  isPinned?: boolean;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** The layout of every screen that has a board. */
export function Stage({ board, controls, legend, children, isCompact, isPinned, onKeyDown }: Props) {
  return (
    <div
      class={`stage${isCompact ? " compact" : ""}${isPinned ? " pinned" : ""}`}
      onKeyDown={onKeyDown}
      tabIndex={onKeyDown && -1}
    >
      <div class="stage-board">
        {board}
        {controls && <div class="controls">{controls}</div>}
        {legend}
      </div>
      <div class="stage-words">{children}</div>
    </div>
  );
}
