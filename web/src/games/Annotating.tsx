import { Notice } from "../ui/Notice";

/** Stands in for the graph while a game is being annotated, or if it cannot be. With `isSecond`, a first look is shown. */
export function Annotating({ share, error, isSecond }: { share: number; error?: string; isSecond: boolean }) {
  if (error) return <Notice tone="bad" text={error} />;
  return (
    <div class={isSecond ? "no-print" : "annotating no-print"}>
      <progress aria-label="Annotation" value={share} />
      <span class="muted">{isSecond ? "This is a first look. Stockfish is going over it…" : "Judging each move…"}</span>
    </div>
  );
}
