import { useCallback } from "preact/hooks";
import type { Moment } from "tactica/records";
import { definitionOf, nameOf } from "../names";
import { capitalised } from "../ui/words";
import { useAnswer } from "../worker/answer";
import { ask } from "../worker/client";
import { type View, viewHref } from "./view";

/** As many as a player can work on at once, and as the command names. */
const GREATEST = 3;

/** The motifs that cost the player most. Each count leads to just its moments. */
export function Weaknesses({ moments, view }: { moments: Moment[]; view: View }) {
  const answer = useAnswer(useCallback((signal: AbortSignal) => ask("weaknesses", [moments], { signal }), [moments]));
  const greatest = answer?.value?.slice(0, GREATEST) ?? [];
  if (answer?.error) return <p class="notice bad">The weaknesses cannot be worked out: {answer.error}</p>;
  if (greatest.length === 0) return null;
  return (
    <section class="stack tight" aria-labelledby="weaknesses">
      <h2 id="weaknesses">Greatest weaknesses</h2>
      <ol class="weaknesses">
        {greatest.map(({ motif, cost, ...counts }) => (
          <li key={motif} class="card">
            <strong>{nameOf(motif)}</strong>
            <span class="cost">{cost.toFixed(1)} points lost</span>
            <span class="muted definition">{definitionOf(motif)}</span>
            <span class="row counts">
              {(["missed", "allowed"] as const).map(
                (kind) =>
                  counts[kind] > 0 && (
                    <a
                      class="button chip"
                      href={viewHref({ player: view.player, motif, kind })}
                      aria-current={view.motif === motif && view.kind === kind}
                    >
                      {capitalised(kind)} {counts[kind]}
                    </a>
                  ),
              )}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
