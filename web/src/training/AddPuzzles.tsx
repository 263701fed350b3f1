import { useEffect, useRef, useState } from "preact/hooks";
import type { Tagged } from "tactica/records";
import { store } from "../store";
import { fingerprint } from "../store/rows";
import { FileDrop } from "../ui/FileDrop";
import { tagFile } from "../worker/client";
import { exerciseId } from "./exercise";
import { counted } from "../ui/words";

/** Three years of a round a day, and some 20 MB of storage. */
const MOST_IN_A_FILE = 10_000;
/** All are read into memory when the app starts, and must fit the exported file. */
const MOST_IN_ALL = 50_000;
/** A file of the wrong kind has a fault on every line. */
const MOST_LISTED = 100;

interface Outcome {
  text: string;
  tone: "good" | "warn" | "bad";
  remarks?: string[];
}

/** The messages are for translators, and are half of a record's size. */
const withoutMessages = (records: Tagged[]) =>
  JSON.parse(
    JSON.stringify(records, (key, value: unknown) => (/^(summary_)?messages$/.test(key) ? undefined : value)),
  ) as Tagged[];

async function add(file: File, signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Outcome> {
  const room = MOST_IN_ALL - store.state.sets.reduce((sum, set) => sum + set.puzzles.length, 0);
  const full = `Training holds ${MOST_IN_ALL.toLocaleString("en")} puzzles in all.`;
  if (room <= 0) return { text: `${file.name} was not added. ${full} Remove a file first.`, tone: "bad" };
  const limit = Math.min(room, MOST_IN_A_FILE);
  const { records, failures, warnings, isCut } = await tagFile(file, { limit, signal, onProgress });
  const remarks = [...warnings, ...failures.map(({ message }) => message)];
  const faults = failures.length > 0 ? ` ${counted(failures.length, "record")} could not be read.` : "";
  if (records.length === 0) return { text: `${file.name} has no puzzle.${faults}`, tone: "bad", remarks };

  const id = fingerprint(records.map(exerciseId).join("\n"));
  if (store.state.sets.some((set) => set.id === id))
    return { text: `The puzzles of ${file.name} are here already.${faults}`, tone: "warn", remarks };
  const isKept = await store.save({ sets: [{ id, name: file.name, puzzles: withoutMessages(records) }] });
  const limited =
    limit < MOST_IN_A_FILE ? full : `At most ${MOST_IN_A_FILE.toLocaleString("en")} are taken from a file.`;
  const cut = isCut ? ` ${limited} The rest of it was not read.` : "";
  const text = `Added ${counted(records.length, "puzzle")} from ${file.name}${isKept ? "" : ", for this visit only"}.${cut}${faults}`;
  return { text, tone: isKept && !cut && !faults ? "good" : "warn", remarks };
}

function Told({ text, tone, remarks = [] }: Outcome) {
  return (
    <div class={`notice ${tone}`}>
      <p>{text}</p>
      {remarks.length > 0 && (
        <ul class="failures" tabIndex={0} aria-label="Faults">
          {remarks.slice(0, MOST_LISTED).map((remark) => (
            <li>{remark}</li>
          ))}
          {remarks.length > MOST_LISTED && <li>and {(remarks.length - MOST_LISTED).toLocaleString("en")} more</li>}
        </ul>
      )}
    </div>
  );
}

/** Reads and tags files of puzzles in the worker, and saves them. */
export function AddPuzzles() {
  const [work, setWork] = useState<{ name: string; fraction: number }>();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const stop = useRef<AbortController>(null);
  const told = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcomes.length > 0) told.current?.scrollIntoView({ block: "nearest" });
  }, [outcomes]);

  async function take(files: File[]) {
    const { signal } = (stop.current = new AbortController());
    setOutcomes([]);
    for (const file of files) {
      const { name } = file;
      setWork({ name, fraction: 0 });
      const outcome = await add(file, signal, (fraction) => setWork({ name, fraction })).catch(
        (error: Error): Outcome =>
          signal.aborted
            ? { text: `Stopped. ${name} was not added.`, tone: "warn" }
            : { text: error.message, tone: "bad" },
      );
      setOutcomes((earlier) => [...earlier, outcome]);
    }
    setWork(undefined);
  }

  return (
    <section class="stack no-print" aria-label="Add puzzles">
      {work ? (
        <div class="card stack">
          <div class="row spread">
            <p>Reading {work.name}…</p>
            <button onClick={() => stop.current?.abort()}>Stop</button>
          </div>
          <progress value={work.fraction} aria-label={`Reading ${work.name}`} />
        </div>
      ) : (
        <FileDrop label="Add a file of puzzles" onFiles={(files) => void take(files)}>
          Lichess’s CSV, PGN, EPD or JSON Lines. The first {MOST_IN_A_FILE.toLocaleString("en")} puzzles are taken.
        </FileDrop>
      )}
      <div class="stack" role="status" ref={told}>
        {outcomes.map((outcome) => (
          <Told {...outcome} />
        ))}
      </div>
    </section>
  );
}
