import { COLORS, type Piece, ROLES, type SquareName } from "chessops/types";
import { useRef, useState } from "preact/hooks";
import { squareAt } from "../board/men";
import type { Color } from "../chess/position";
import { Icon } from "../ui/Icon";

export type Tool = "hand" | "erase" | Piece;

const [WHITE = [], BLACK = []] = COLORS.map((color) => ROLES.map((role): Piece => ({ color, role })));
const NAMES = { hand: "Move men", erase: "Remove men" };

interface Props {
  tool: Tool;
  orientation: Color;
  onTool: (tool: Tool) => void;
  onDrop: (square: SquareName, man: Piece) => void;
}

function squareUnder({ clientX, clientY }: PointerEvent, orientation: Color): SquareName | undefined {
  const box = document.elementFromPoint(clientX, clientY)?.closest(".board")?.getBoundingClientRect();
  const eighth = (part: number) => Math.min(7, Math.floor(8 * part));
  return (
    box && squareAt(eighth((clientX - box.left) / box.width), eighth((clientY - box.top) / box.height), orientation)
  );
}

/** The men of the editor. One is dragged to its square, or chosen and then put on each square that is tapped. */
export function Palette({ tool, orientation, onTool, onDrop }: Props) {
  const [dragged, setDragged] = useState<{ man: Piece; left: number; top: number }>();
  /** A drag ends in a click on the button where it began. */
  const wasDropped = useRef(false);

  function onPointer(man: Piece, event: PointerEvent) {
    const button = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") {
      wasDropped.current = false;
      return button.setPointerCapture(event.pointerId);
    }
    if (!button.hasPointerCapture(event.pointerId)) return;
    if (event.type === "pointermove") return setDragged({ man, left: event.clientX, top: event.clientY });
    const square = squareUnder(event, orientation);
    if (!square) return;
    wasDropped.current = true;
    onDrop(square, man);
    onTool("hand");
  }

  function choice(own: Tool) {
    const isMan = typeof own !== "string";
    const name = isMan ? `${own.color} ${own.role}` : NAMES[own];
    const drag = isMan ? (event: PointerEvent) => onPointer(own, event) : undefined;
    return (
      <button
        aria-label={name}
        title={name}
        aria-pressed={tool === own}
        onClick={({ detail }) => (isMan && detail > 0 && wasDropped.current) || onTool(own)}
        onPointerDown={drag}
        onPointerMove={drag}
        onPointerUp={drag}
        onLostPointerCapture={() => setDragged(undefined)}
      >
        {isMan ? <i class={name} /> : <Icon name={own} />}
      </button>
    );
  }

  return (
    <div class="palette pieces" role="group" aria-label="What a square gets">
      {(["hand", ...WHITE, "erase", ...BLACK] as const).map(choice)}
      {dragged && (
        <i
          class={`dragged ${dragged.man.color} ${dragged.man.role}`}
          style={{ left: `${dragged.left}px`, top: `${dragged.top}px` }}
        />
      )}
    </div>
  );
}
