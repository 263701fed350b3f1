import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Deliberate } from "../ui/Deliberate";
import type { Refuter } from "./answers";
import type { Exercise } from "./exercise";
import { countOf, failedAgain, nextPlace, type Progress, withResult } from "./progress";
import { Solver } from "./Solver";

interface Props {
  exercises: Exercise[];
  progress: Progress;
  /** Changes the progress as it is stored, to which another tab may have added. */
  onChange: (change: (progress: Progress) => Progress) => void;
  /** Hears the first result of each exercise. A repeat has just seen the solution, so its results are not told. */
  onResult?: (exercise: Exercise, isSolved: boolean) => void;
  refuter: Refuter;
  nameOf: (key: string) => string;
  /** The buttons that lead on from the score. */
  children?: ComponentChildren;
}

const PLACES = {
  true: { name: "solved", sign: "✓" },
  false: { name: "failed", sign: "✗" },
  seen: { name: "not counted", sign: "–" },
  null: undefined,
};

function Places({ progress, at, go }: { progress: Progress; at: number; go: (at: number) => void }) {
  return (
    <nav class="places no-print" aria-label="Exercises">
      {progress.results.map((result, place) => {
        const { name, sign } = PLACES[`${result}`] ?? {};
        return (
          <button
            class={name}
            aria-label={`Exercise ${place + 1}${name ? `, ${name}` : ""}`}
            aria-current={place === at}
            onClick={() => go(place)}
          >
            {sign ?? place + 1}
          </button>
        );
      })}
    </nav>
  );
}

const scoreOf = (results: Progress["results"]) => `${countOf(results, true)} of ${results.length} solved`;

function remarkOn({ results, first }: Progress): string {
  const seen = countOf(results, "seen");
  if (first) return `In the repeat, ${scoreOf(results)}. It does not change the round's score.`;
  if (seen > 0) return `${seen} not counted, as the solutions had been shown.`;
  return results.includes(false) ? "A line counts only without a hint or a wrong try." : "No hint and no wrong try.";
}

/** Each tab has its own place in the round, and all share its results. */
function Exercises({ exercises, progress, onChange, onResult, refuter, nameOf, children }: Props) {
  const { queue, results } = progress;
  const [at, setAt] = useState(results[progress.at] ? nextPlace(progress, progress.at) : progress.at);
  const exercise = exercises[queue[at] ?? -1];
  const node = useRef<HTMLElement>(null);

  // The button that led here has gone, so the focus needs a new place, unless it is on a control outside.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) node.current?.focus({ preventScroll: true });
    node.current?.querySelector(".board, .round-score")?.scrollIntoView({ block: "nearest" });
  }, [at]);

  function go(place: number) {
    setAt(place);
    onChange((now) => ({ ...now, at: place }));
  }

  function record(isSolved: boolean) {
    if (!exercise || results[at] !== null) return;
    onChange((now) => withResult(now, at, isSolved));
    if (!progress.first) onResult?.(exercise, isSolved);
  }

  const next = nextPlace(progress, at);
  const failed = countOf(results, false);
  const places = <Places progress={progress} at={at} go={go} />;
  return (
    <section
      class="round"
      tabIndex={-1}
      aria-label={exercise ? `Exercise ${at + 1} of ${queue.length}` : "Score"}
      ref={node}
    >
      {exercise ? (
        <Solver
          key={at}
          exercise={exercise}
          refuter={refuter}
          nameOf={nameOf}
          isClean={results[at] !== false}
          isSeen={progress.isSeen && results[at] !== true}
          onResult={record}
          onward={next < queue.length ? "Next" : "See the score"}
          onNext={() => go(next)}
        >
          {places}
        </Solver>
      ) : (
        <div class="round-score card stack">
          <h2>{scoreOf(progress.first ?? results)}</h2>
          <p class="muted">{remarkOn(progress)}</p>
          {places}
          <div class="choices">
            {failed > 0 && (
              <Deliberate class="primary" onClick={() => onChange(failedAgain)}>
                Repeat the {failed} that failed
              </Deliberate>
            )}
            {children}
          </div>
        </div>
      )}
    </section>
  );
}

/** Exercises one after another, and then the score. */
export const Round = (props: Props) => (
  <Exercises key={`${props.progress.began} ${props.exercises[0]?.id}`} {...props} />
);
