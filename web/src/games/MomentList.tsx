import type { ComponentChildren } from "preact";
import type { Moment } from "tactica/records";
import { nameOf } from "../names";
import { navigate } from "../shell/route";
import { usePaging } from "../ui/paging";
import { capitalised } from "../ui/words";
import { MomentCard } from "./MomentCard";
import { KINDS, type View, chosen, motifOf, viewHref } from "./view";

interface Props {
  moments: Moment[];
  view: View;
  /** The id of the moment that was last open, to which the list returns. */
  left?: string;
  /** What to say if there are no moments at all. */
  none: ComponentChildren;
}

function Filters({ moments, view }: Pick<Props, "moments" | "view">) {
  const go = (change: Partial<View>) => navigate(viewHref({ ...view, ...change }), { replace: true });
  const count = (change: Partial<View>) => chosen(moments, { ...view, ...change }).length;
  const kinds = KINDS.filter((kind) => view.player || kind !== "allowed");
  const motifs = [...new Set([...moments.map(motifOf), ...(view.motif ? [view.motif] : [])])].sort();
  return (
    <div class="row filters no-print">
      {[undefined, ...kinds].map((kind) => (
        <button class="chip" aria-pressed={view.kind === kind} onClick={() => go({ kind })}>
          {capitalised(kind ?? "all")} {count({ kind })}
        </button>
      ))}
      <select
        class="chip"
        aria-label="Motif"
        value={view.motif ?? ""}
        onChange={(event) => go({ motif: event.currentTarget.value || undefined })}
      >
        <option value="">Every motif</option>
        {motifs.map((motif) => (
          <option key={motif} value={motif}>
            {nameOf(motif)} ({count({ motif })})
          </option>
        ))}
      </select>
    </div>
  );
}

export function MomentList({ moments, view, left, none }: Props) {
  const fitting = chosen(moments, view);
  const { shown, list, more } = usePaging(
    fitting,
    fitting.findIndex(({ id }) => id === left),
  );
  return (
    <section class="stack" aria-labelledby="moments">
      <div class="row spread">
        <h2 id="moments">Moments</h2>
        {moments.length > 0 && <Filters moments={moments} view={view} />}
      </div>
      {shown.length === 0 && <p class="notice">{moments.length > 0 ? "No moment fits these filters." : none}</p>}
      <ul class="moment-list" ref={list}>
        {shown.map((moment) => (
          <MomentCard key={moment.id} moment={moment} address={viewHref({ ...view, moment: moment.id })} />
        ))}
      </ul>
      {more}
    </section>
  );
}
