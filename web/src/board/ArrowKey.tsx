import type { Drawing } from "./drawing";

/** A small arrow, as it is drawn on the board. Without a tone it only keeps the place. */
export function Swatch({ tone }: { tone?: string }) {
  return (
    <svg class="swatch" viewBox="0 0 22 14" aria-hidden="true">
      {tone && <path class={`arrow ${tone}`} d="M1 4.5H12V1L21 7L12 13V9.5H1z" />}
    </svg>
  );
}

/** What the colours of the arrows on the board mean. It keeps its line when there are none. */
export function ArrowKey({ drawing }: { drawing?: Drawing }) {
  const tones = new Map(drawing?.arrows?.flatMap(({ meaning, tone }) => (meaning ? [[meaning, tone]] : [])));
  return (
    <p class="arrow-key muted">
      {Array.from(tones, ([meaning, tone]) => (
        <span key={meaning}>
          <Swatch tone={tone} />
          {meaning}
        </span>
      ))}
    </p>
  );
}
