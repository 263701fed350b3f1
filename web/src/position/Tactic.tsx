import { sideName, turnOf } from "../chess/position";
import { Findings } from "../line/Findings";
import { Story } from "../line/Story";
import { nameOf } from "../names";
import type { Told } from "../line/line";
import type { Preview } from "../line/preview";
import { LineRow } from "../line/Verdict";

/** The tactic of the side to move, step by step. `isSummed` says that the verdict above has given its summary. */
export function Tactic({ told, isSummed, preview }: { told: Told; isSummed: boolean; preview: Preview }) {
  const { record, line } = told;
  const cursor = preview.cursorOf(told);
  const side = sideName(turnOf(record.fen));
  if (record.headline.length === 0) {
    return (
      <section class="card stack tight" aria-label="Tactic">
        <h2>No tactic found for {side}</h2>
        <LineRow label="Engine's move" told={told} preview={preview} />
      </section>
    );
  }
  return (
    <section class="card stack" aria-label="Tactic">
      <div>
        <span class="label">{side} to move</span>
        <h2>{record.headline.map(nameOf).join(" and ")}</h2>
      </div>
      {!isSummed && <p class="summary">{record.summary}</p>}
      <Story record={record} line={line} cursor={cursor} />
      <Findings record={record} line={line} cursor={cursor} drawn={preview.finding} nameOf={nameOf} />
    </section>
  );
}
