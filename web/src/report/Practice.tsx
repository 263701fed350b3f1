/** Training in a report: a round over the lines that are shown. Its progress is kept in the browser. */

import { useMemo, useState } from "preact/hooks";
import { fingerprint } from "../store/rows";
import { answerOfRecord, type Refuter } from "../training/answers";
import { type Exercise, exerciseId } from "../training/exercise";
import { freshRound, nextPlace, type Progress } from "../training/progress";
import { Round } from "../training/Round";
import { detail, type Lined, nameOf } from "./data";
import { captionOf } from "./Source";

const refuter: Refuter = (fen, uci, record) => Promise.resolve(answerOfRecord(fen, uci, record));

function exerciseOf(entry: Lined): Exercise {
  const played = detail(entry, "OwnGame") && detail(entry, "Played");
  const afterword = played ? `You played ${played}.` : entry.story?.join("");
  return { id: exerciseId(entry.record), record: entry.record, origin: captionOf(entry), afterword };
}

function recall(key: string): Progress | undefined {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "") as Progress;
    return kept.results[kept.at] ? { ...kept, at: nextPlace(kept) } : kept;
  } catch {
    return undefined;
  }
}

function Kept({ name, exercises }: { name: string; exercises: Exercise[] }) {
  const [progress, setProgress] = useState(() => recall(name) ?? freshRound(exercises.length));
  const [isLost, setLost] = useState(false);
  function keep(next: Progress) {
    setProgress(next);
    try {
      localStorage.setItem(name, JSON.stringify(next));
      setLost(false);
    } catch {
      setLost(true);
    }
  }
  return (
    <>
      <Round exercises={exercises} progress={progress} onProgress={keep} refuter={refuter} nameOf={nameOf}>
        <button onClick={() => keep(freshRound(exercises.length))}>Start again</button>
      </Round>
      {isLost && (
        <p class="notice warn" role="alert">
          This browser will not store your progress, so a reload will start the round again.
        </p>
      )}
    </>
  );
}

export function Practice({ lines }: { lines: Lined[] }) {
  const exercises = useMemo(() => lines.map(exerciseOf), [lines]);
  const name = useMemo(() => `tactica round 1 ${fingerprint(exercises.map(({ id }) => id).join("\n"))}`, [exercises]);
  return <Kept key={name} name={name} exercises={exercises} />;
}
