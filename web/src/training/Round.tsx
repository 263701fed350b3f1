import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refuter } from "./answers";
import type { Exercise } from "./exercise";
import { failedAgain, nextPlace, type Progress, withResult } from "./progress";
import { Solver } from "./Solver";
import "./training.css";

interface Props {
  exercises: Exercise[];
  progress: Progress;
  onProgress: (progress: Progress) => void;
  /** Hears the first result of each exercise. A repeat has just seen the solution, so its results are not told. */
  onResult?: (exercise: Exercise, isSolved: boolean) => void;
  refuter: Refuter;
  nameOf: (key: string) => string;
  /** The buttons that lead on from the score. */
  children?: ComponentChildren;
}

function Places({ progress, onProgress }: Pick<Props, "progress" | "onProgress">) {
  return (
    <nav class="places no-print" aria-label="Exercises">
      {progress.results.map((result, at) => (
        <button
          class={result === null ? undefined : result ? "solved" : "failed"}
          aria-label={`Exercise ${at + 1}${result === null ? "" : result ? ", solved" : ", failed"}`}
          aria-current={at === progress.at}
          onClick={() => onProgress({ ...progress, at })}
        >
          {result === null ? at + 1 : result ? "✓" : "✗"}
        </button>
      ))}
    </nav>
  );
}

function Score({ progress, onProgress, children }: Pick<Props, "progress" | "onProgress" | "children">) {
  const solved = progress.results.filter(Boolean).length;
  const failed = progress.results.length - solved;
  return (
    <div class="round-score card stack">
      <h2>
        {solved} of {progress.results.length} solved
      </h2>
      <p class="muted">
        {failed > 0 ? "A line counts only without a hint or a wrong try." : "No hint and no wrong try."}
      </p>
      <Places progress={progress} onProgress={onProgress} />
      <div class="choices">
        {failed > 0 && (
          <button class="primary" onClick={() => onProgress(failedAgain(progress))}>
            Repeat the {failed} that failed
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

/** Exercises one after another, and then the score. */
export function Round({ exercises, progress, onProgress, onResult, refuter, nameOf, children }: Props) {
  const { queue, at, results } = progress;
  const exercise = exercises[queue[at] ?? -1];
  const node = useRef<HTMLElement>(null);

  // The button that led here has gone, so the focus needs a new place, unless it is on a control outside.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) node.current?.focus({ preventScroll: true });
    node.current?.querySelector(".board, .round-score")?.scrollIntoView({ block: "nearest" });
  }, [queue, at]);

  function record(isSolved: boolean) {
    if (!exercise || results[at] !== null) return;
    onProgress(withResult(progress, isSolved));
    if (!progress.isRepeat) onResult?.(exercise, isSolved);
  }

  const next = nextPlace(progress);
  return (
    <section
      class="round"
      tabIndex={-1}
      aria-label={exercise ? `Exercise ${at + 1} of ${queue.length}` : "Score"}
      ref={node}
    >
      {exercise ? (
        <Solver
          key={`${at} ${exercise.id}`}
          exercise={exercise}
          refuter={refuter}
          nameOf={nameOf}
          isClean={results[at] !== false}
          onResult={record}
          onward={next < queue.length ? "Next" : "See the score"}
          onNext={() => onProgress({ ...progress, at: next })}
        >
          <Places progress={progress} onProgress={onProgress} />
        </Solver>
      ) : (
        <Score progress={progress} onProgress={onProgress}>
          {children}
        </Score>
      )}
    </section>
  );
}
