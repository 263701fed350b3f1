import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { turnOf } from "../chess/position";
import { usePageKeys } from "../line/keys";
import { LineViewer } from "../line/LineViewer";
import { Moves } from "../line/Moves";
import { Deliberate } from "../ui/Deliberate";
import { Stage } from "../ui/Stage";
import type { Refuter } from "./answers";
import type { Exercise } from "./exercise";
import { drawingFor, promptOf } from "./prompt";
import { askHint, attempt, frameOf, show, takeBack } from "./solving";
import { useSolving } from "./useSolving";
import "./training.css";

interface Props {
  exercise: Exercise;
  refuter: Refuter;
  nameOf: (key: string) => string;
  /** False if it has been failed already, before a reload. */
  isClean: boolean;
  /** Whether its solution has been on the page. */
  isSeen?: boolean;
  onResult: (isSolved: boolean) => void;
  /** The name of the button that leaves it. */
  onward: string;
  onNext: () => void;
  /** Shown under the buttons. */
  children?: ComponentChildren;
}

const HINTS = { motif: "Hint: motif", man: "Hint: man", move: "Hint: move" };

/** One exercise on a board. Nothing that gives its solution away is on the page until it is over. */
export function Solver({ exercise, refuter, nameOf, isClean, isSeen, onResult, onward, onNext, children }: Props) {
  const { record, state, phase, change, steer } = useSolving({ exercise, refuter, isClean, onResult });
  const motif = record.headline.map(nameOf).join(" + ");
  const { title, text, tone } = promptOf(state, motif, isSeen);
  const { detour, isShown } = state;
  const frame = detour?.frames[detour.at] ?? frameOf(state);
  const [hint] = state.hints;
  const top = useRef<HTMLDivElement>(null);
  usePageKeys({ s: () => change(show) });

  // The focus goes to the button that is needed next, and back to where it was when that button has gone.
  const needed = phase === "done" || phase === "refuted" ? `${phase} ${isShown}` : undefined;
  useLayoutEffect(() => {
    if (!needed) return;
    const before = document.activeElement;
    top.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    return () => {
      if (needed.startsWith("refuted") && before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [needed]);
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), [text, isShown]);

  const words = (
    <div class="solver stack" ref={top}>
      <div class={`prompt notice ${tone}`} role="status">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div class="choices no-print">
        {phase === "refuted" && (
          <button key="again" class="primary" onClick={() => change(takeBack)}>
            Try again
          </button>
        )}
        {phase === "done" ? (
          <Deliberate key="next" class="primary" onClick={onNext}>
            {onward}
          </Deliberate>
        ) : (
          <Deliberate key="hint" isDisabled={!hint} onClick={() => change(askHint)}>
            {HINTS[hint ?? "move"]}
          </Deliberate>
        )}
        {!isShown && (
          <Deliberate key="show" onClick={() => change(show)}>
            {phase === "done" ? "Explain" : "Solution"}
          </Deliberate>
        )}
      </div>
      {phase === "done" && exercise.afterword && <p>{exercise.afterword}</p>}
    </div>
  );
  const origin = (
    <p class="muted">
      <bdi>{exercise.origin}</bdi>
    </p>
  );

  if (isShown) {
    const footer = (
      <>
        {origin}
        {children}
      </>
    );
    return <LineViewer record={record} nameOf={nameOf} opensOn="finding" header={words} footer={footer} />;
  }
  const board = (
    <Board
      fen={frame.fen}
      orientation={turnOf(record.fen)}
      lastMove={frame.move?.uci}
      drawing={drawingFor(state)}
      isLocked={phase !== "asking"}
      onMove={(uci) => change((now) => attempt(now, uci))}
    />
  );
  return (
    <Stage board={board} isPinned>
      {words}
      {phase === "refuted" && detour && (
        <p class="variation">
          <span class="label">Refutation</span>
          <Moves path={detour.frames} from={0} cursor={{ frame, go: ({ at }) => steer(at) }} />
        </p>
      )}
      {phase === "done" && record.summary && (
        <p class="summary">
          {motif && <span class="badge">{motif}</span>} {record.summary}
        </p>
      )}
      {origin}
      {children}
    </Stage>
  );
}
