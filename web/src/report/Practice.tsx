/** Training in a report: a round over the lines that are shown. Its progress is kept in the browser. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fingerprint } from "../store/rows";
import { answerOfRecord, type Refuter } from "../training/answers";
import { type Exercise, exerciseId } from "../training/exercise";
import { freshRound, nextPlace, type Progress, withResult } from "../training/progress";
import { Round } from "../training/Round";
import { detail, type Lined, nameOf } from "./data";
import { captionOf } from "./Source";

const refuter: Refuter = (fen, uci, record) => Promise.resolve(answerOfRecord(fen, uci, record));

function exerciseOf(entry: Lined): Exercise {
  const played = detail(entry, "OwnGame") && detail(entry, "Played");
  const afterword = played ? `You played ${played}.` : entry.story?.join("");
  return { id: exerciseId(entry.record), record: entry.record, origin: captionOf(entry), afterword };
}

/** The rounds of this visit, which are all that there is if the browser stores nothing. */
const rounds = new Map<string, Progress>();

function recall(name: string): Progress | undefined {
  try {
    return rounds.get(name) ?? (JSON.parse(localStorage.getItem(name) ?? "") as Progress);
  } catch {
    return undefined;
  }
}

/** Gives whether the browser took it. */
function remember(name: string, progress: Progress): boolean {
  rounds.set(name, progress);
  try {
    localStorage.setItem(name, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}

function Kept({ name, exercises }: { name: string; exercises: Exercise[] }) {
  const [progress, setProgress] = useState(() => {
    const kept = recall(name) ?? freshRound(exercises.length);
    return kept.results[kept.at] ? { ...kept, at: nextPlace(kept) } : kept;
  });
  const [isLost, setLost] = useState(false);
  const [starts, setStarts] = useState(0);
  useLayoutEffect(() => void rounds.set(name, progress), [name, progress]);

  function keep(next: Progress) {
    setProgress(next);
    setLost(!remember(name, next));
  }

  function startAgain() {
    keep(freshRound(exercises.length));
    setStarts(starts + 1);
  }

  return (
    <>
      <Round
        key={starts}
        exercises={exercises}
        progress={progress}
        onProgress={keep}
        refuter={refuter}
        nameOf={nameOf}
      />
      {isLost && (
        <p class="notice warn" role="alert">
          This browser will not store your progress, so a reload will start the round again.
        </p>
      )}
      {progress.results.some((result) => result !== null) && (
        <p class="restart">
          <button class="link" onClick={startAgain}>
            Start the round again
          </button>
        </p>
      )}
    </>
  );
}

export function Practice({ lines }: { lines: Lined[] }) {
  const exercises = useMemo(() => lines.map(exerciseOf), [lines]);
  const name = useMemo(() => `tactica round 1 ${fingerprint(exercises.map(({ id }) => id).join("\n"))}`, [exercises]);

  // Leaving puts the solutions on the page, which is a look at the exercise in hand.
  const latest = useRef(name);
  latest.current = name;
  useLayoutEffect(
    () => () => {
      const progress = recall(latest.current);
      if (progress) remember(latest.current, withResult(progress, false));
    },
    [],
  );
  return lines.length > 0 && <Kept key={name} name={name} exercises={exercises} />;
}
