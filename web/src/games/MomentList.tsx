import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Moment } from "tactica/records";
import { nameOf } from "../names";
import { navigate } from "../shell/route";
import { capitalised } from "../ui/words";
import { MomentCard } from "./MomentCard";
import { KINDS, type View, chosen, motifOf, viewHref } from "./view";

/** Boards are added so many at a time, which fills whole rows of two, three, four or six. */
const PAGE = 24;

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
  const shown = chosen(moments, view);
  const [pages, setPages] = useState(1 + Math.max(0, Math.floor(shown.findIndex(({ id }) => id === left) / PAGE)));
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (left) list.current?.querySelector<HTMLElement>(`[data-moment="${CSS.escape(left)}"]`)?.focus();
  }, [left]);

  const rest = shown.length - pages * PAGE;
  return (
    <section class="stack" aria-labelledby="moments">
      <div class="row spread">
        <h2 id="moments">Moments</h2>
        {moments.length > 0 && <Filters moments={moments} view={view} />}
      </div>
      {shown.length === 0 && <p class="notice">{moments.length > 0 ? "No moment fits these filters." : none}</p>}
      <ul class="moment-list" ref={list}>
        {shown.slice(0, pages * PAGE).map((moment) => (
          <MomentCard key={moment.id} moment={moment} address={viewHref({ ...view, moment: moment.id })} />
        ))}
      </ul>
      {rest > 0 && (
        <button class="no-print" onClick={() => setPages(pages + 1)}>
          Show more ({rest} left)
        </button>
      )}
    </section>
  );
}
