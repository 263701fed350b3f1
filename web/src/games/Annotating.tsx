import { Notice } from "../ui/Notice";

/** Stands in for the graph while a game is being annotated, or if it cannot be. */
export function Annotating({ share, error }: { share: number; error?: string }) {
  if (error) return <Notice tone="bad" text={error} />;
  return (
    <div class="annotating no-print">
      <progress aria-label="Annotation" value={share} />
      <span class="muted">Judging each move…</span>
    </div>
  );
}
