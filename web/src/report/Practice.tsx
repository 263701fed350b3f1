/** Training in a report: a round over the lines that are shown. Its progress is kept in the browser. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { fingerprint } from "../store/rows";
import { answerOfRecord, type Refuter } from "../training/answers";
import { type Exercise, exerciseId } from "../training/exercise";
import { freshRound, type Progress } from "../training/progress";
import { Round } from "../training/Round";
import { Kept } from "../ui/kept";
import { useWatched } from "../ui/watched";
import { type Lined, nameOf } from "./data";
import { captionOf } from "./Source";

const refuter: Refuter = (fen, uci, record) => Promise.resolve(answerOfRecord(fen, uci, record));

function exerciseOf(entry: Lined): Exercise {
  const { record, exercise, story, played } = entry;
  const missed = entry.outcome === "missed" && played?.ply === 0 && played.moves[0] !== record.moves[0];
  return {
    id: exerciseId(record),
    record: { ...record, exercise },
    question: exercise ?? (missed ? { played: played.moves[0] } : undefined),
    origin: captionOf(entry),
    afterword: exercise?.answer ?? story?.join(""),
  };
}

/** The rounds of this visit, which are all that there is if the browser stores nothing. */
const rounds = new Map<string, Kept<Progress>>();

function roundOver(exercises: Exercise[]): Kept<Progress> {
  const key = `tactica round 1 ${fingerprint(exercises.map(({ id }) => id).join("\n"))}`;
  const kept = rounds.get(key) ?? new Kept<Progress>(key);
  rounds.set(key, kept);
  if (!kept.value) kept.set(freshRound(exercises.length));
  return kept;
}

export function Practice({ lines }: { lines: Lined[] }) {
  const exercises = useMemo(() => lines.map(exerciseOf), [lines]);
  const kept = useMemo(() => roundOver(exercises), [exercises]);
  const progress = useWatched(kept);

  // Leaving puts every solution on the page. That fails nothing, and what is left can no longer count as solved.
  const latest = useRef(kept);
  latest.current = kept;
  useLayoutEffect(() => () => latest.current.change((now) => ({ ...now, isSeen: now.results.includes(null) })), []);

  if (!progress || lines.length === 0) return null;
  return (
    <>
      <Round
        exercises={exercises}
        progress={progress}
        onChange={(change) => kept.change(change)}
        refuter={refuter}
        nameOf={nameOf}
      />
      {kept.isLost && (
        <p class="notice warn" role="alert">
          This browser will not store your progress, so a reload will start the round again.
        </p>
      )}
      {(progress.isSeen || progress.results.some((result) => result !== null)) && (
        <p class="restart">
          <button class="link" onClick={() => kept.set(freshRound(exercises.length))}>
            Start the round again
          </button>
        </p>
      )}
    </>
  );
}
