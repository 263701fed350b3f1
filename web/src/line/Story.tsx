import { useMemo } from "preact/hooks";
import type { Step, Variation } from "tactica/records";
import { useRevealed } from "../ui/reveal";
import type { Cursor } from "./cursor";
import { type Line, type Shown, branchOf, variationOf } from "./line";
import { Moves } from "./Moves";

const KINDS: Record<Variation["kind"], string> = { threat: "Threat", defence: "If", try: "Not", danger: "Danger" };

interface Props {
  line: Line;
  cursor: Cursor;
}

function Told({ step, until, line, cursor }: Props & { step: Step; until: number }) {
  const branches = useMemo(
    () => (step.variations ?? []).map((variation) => ({ kind: variation.kind, ...variationOf(line, variation) })),
    [line, step],
  );
  const [from, to] = [line.start + step.ply + 1, line.start + until + 1];
  const isCurrent = cursor.isOnLine
    ? cursor.at >= from && cursor.at < to
    : branches.some(({ path }) => path === cursor.path);
  const node = useRevealed<HTMLLIElement>(isCurrent && cursor.frame);
  return (
    <li class={isCurrent ? "current" : undefined} ref={node}>
      <Moves path={line.frames} from={from} to={to} cursor={cursor} />
      <p>{step.text}</p>
      {branches.map(({ kind, path, from }) => (
        <p class="variation">
          <span class="label">{KINDS[kind]}</span>
          <Moves path={path} from={from} cursor={cursor} />
        </p>
      ))}
    </li>
  );
}

/** The line step by step, with its variations. A record that was stored without steps has only its moves. */
export function Story({ record, line, cursor }: Props & { record: Shown }) {
  const steps = record.steps ?? [];
  const given = record.moves.length;
  const told = steps[0]?.ply ?? given;
  const after = Math.max(given, (steps.at(-1)?.ply ?? 0) + 1);
  const flaw = useMemo(() => record.flaw && branchOf(line, record.flaw.ply, record.flaw.moves), [line, record]);
  return (
    <>
      {flaw && (
        <p class="variation">
          <span class="label">Flaw</span>
          <Moves path={flaw.path} from={flaw.from} cursor={cursor} />
        </p>
      )}
      {told > 0 && (
        <p>
          <Moves path={line.frames} from={line.start + 1} to={line.start + told + 1} cursor={cursor} />
        </p>
      )}
      {steps.length > 0 && (
        <ol class="steps" aria-label="Step by step">
          {steps.map((step, index) => (
            <Told step={step} until={steps[index + 1]?.ply ?? after} line={line} cursor={cursor} />
          ))}
        </ol>
      )}
      {line.frames.length > line.start + after + 1 && (
        <p class="variation">
          <span class="label">Played out</span>
          <Moves path={line.frames} from={line.start + after + 1} cursor={cursor} />
        </p>
      )}
    </>
  );
}
