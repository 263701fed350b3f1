import { useMemo } from "preact/hooks";
import { drawingOf } from "../board/drawing";
import { Legend } from "../board/Overlay";
import type { Finding } from "tactica/records";
import type { Cursor } from "./cursor";
import { type Line, type Shown, branchOf } from "./line";
import { Moves } from "./Moves";

interface Props {
  line: Line;
  cursor: Cursor;
  /** The finding that is on the board. */
  drawn?: Finding;
  nameOf: (key: string) => string;
}

function Found({ finding, remark, line, cursor, drawn, nameOf }: Props & { finding: Finding; remark?: string }) {
  const proof = useMemo(() => finding.proof && branchOf(line, finding.proof.ply, finding.proof.moves), [line, finding]);
  const show = () => cursor.go({ path: line.frames, at: line.start + finding.ply + 1, finding });
  return (
    <li>
      <button class="finding" aria-current={finding === drawn} onClick={show}>
        <strong>{nameOf(finding.motif)}</strong>
        {finding.implied && " (implied)"}
        {finding.declined && " (declined)"} <span>{finding.text}</span> {remark}
        {finding === drawn && <Legend drawing={drawingOf(finding)} />}
      </button>
      {proof && (
        <p class="variation">
          <span class="label">Proof</span>
          <Moves path={proof.path} from={proof.from} cursor={cursor} />
        </p>
      )}
    </li>
  );
}

/** The motifs of a line. Each puts itself on the board, and its proof can be played. */
export function Findings({ record, ...shared }: Props & { record: Shown }) {
  return (
    <>
      {record.motifs.length > 0 && (
        <ul class="findings" aria-label="Motifs">
          {record.motifs.map((finding) => (
            <Found finding={finding} {...shared} />
          ))}
        </ul>
      )}
      {!!record.suppressed?.length && (
        <details>
          <summary>Motifs that gave way to another</summary>
          <ul class="findings">
            {record.suppressed.map((finding) => (
              <Found
                finding={finding}
                remark={finding.reason ?? `It gave way to ${shared.nameOf(finding.by)}.`}
                {...shared}
              />
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
