import { useLayoutEffect, useRef } from "preact/hooks";
import type { Color } from "../chess/position";

const CHOICES = { q: "queen", n: "knight", r: "rook", b: "bishop" };

/** Asks what a pawn becomes. `onChoose` gets the piece's letter, or nothing if the move is taken back. */
export function Promotion({ color, onChoose }: { color: Color; onChoose: (letter?: string) => void }) {
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    dialog.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") onChoose();
  }

  return (
    <div class="promotion" role="dialog" aria-label="Promote to" ref={dialog} onKeyDown={onKeyDown}>
      {Object.entries(CHOICES).map(([letter, role]) => (
        <button key={role} class={`${color} ${role}`} aria-label={role} title={role} onClick={() => onChoose(letter)} />
      ))}
      <button class="cancel" onClick={() => onChoose()}>
        Cancel
      </button>
    </div>
  );
}
