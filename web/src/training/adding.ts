/** Reads and tags files of puzzles in a worker, and saves them. The work goes on while the player trains. */

import type { Tagged } from "tactica/records";
import { store } from "../store";
import { fingerprint, type PuzzleSet } from "../store/rows";
import { Watched } from "../ui/watched";
import { counted, messageOf } from "../ui/words";
import { tagFile } from "../worker/client";
import { exerciseId } from "./exercise";

/** Three years of a round a day, and some 20 MB of storage. */
export const MOST_IN_A_FILE = 10_000;
/** All are read into memory when the app starts, and must fit the exported file. */
const MOST_IN_ALL = 50_000;
/** So many take a second or two. They are saved first, to train on while the rest are tagged. */
const FIRST = 200;

export interface Outcome {
  text: string;
  tone: "good" | "warn" | "bad";
  remarks?: string[];
}

export const work = new Watched<{ name: string; share: number; stop: () => void } | undefined>(undefined);
export const outcomes = new Watched<Outcome[]>([]);

const idOf = (puzzles: Tagged[]) => fingerprint(puzzles.map(exerciseId).join("\n"));

/** The messages are left out. They are for translators, and are much of a record's size. */
function setOf(name: string, records: Tagged[]): PuzzleSet {
  const text = JSON.stringify(records, (key, value: unknown) =>
    /^(summary_)?messages$/.test(key) ? undefined : value,
  );
  return { id: idOf(records), name, puzzles: JSON.parse(text) as Tagged[] };
}

/** Whether a saved set begins with these puzzles. */
const isHeld = ({ id, puzzles }: PuzzleSet) =>
  store.state.sets.some((set) => idOf(set.puzzles.slice(0, puzzles.length)) === id);

async function add(file: File, signal: AbortSignal, onProgress: (share: number) => void): Promise<Outcome> {
  const { name } = file;
  const room = MOST_IN_ALL - store.state.sets.reduce((sum, set) => sum + set.puzzles.length, 0);
  const full = `Training holds ${counted(MOST_IN_ALL, "puzzle")} in all.`;
  if (room <= 0) return { text: `${name} was not added. ${full} Remove a file first.`, tone: "bad" };
  const limit = Math.min(room, MOST_IN_A_FILE);

  let read = await tagFile(file, { limit: Math.min(limit, FIRST), signal });
  const start = setOf(name, read.records);
  let cut = limit < MOST_IN_A_FILE ? full : `At most ${counted(MOST_IN_A_FILE, "record")} are taken from a file.`;
  const wasHeld = isHeld(start);
  if (read.isCut && limit > FIRST) {
    if (!wasHeld && start.puzzles.length > 0) await store.save({ sets: [start] });
    try {
      read = await tagFile(file, { limit, signal, onProgress });
    } catch (error) {
      cut = signal.aborted ? "You stopped it." : messageOf(error);
    }
  }

  const { records, failures, warnings, isCut } = read;
  const remarks = [...warnings, ...failures.map(({ message }) => message)];
  const faults = failures.length > 0 ? ` ${counted(failures.length, "record")} could not be read.` : "";
  if (records.length === 0) return { text: `${name} has no puzzle.${faults}`, tone: "bad", remarks };
  const whole = setOf(name, records);
  if (wasHeld && isHeld(whole))
    return { text: `The puzzles of ${name} are here already.${faults}`, tone: "warn", remarks };

  const isKept = await store.save({ sets: [whole] });
  if (isKept && whole.id !== start.id) await store.remove({ sets: [start.id] });
  const added = `Added ${counted(records.length, "puzzle")} from ${name}${isKept ? "" : ", for this visit only"}.`;
  const text = `${added}${isCut ? ` ${cut} The rest was not read.` : ""}${faults}`;
  return { text, tone: isKept && !isCut && !faults ? "good" : "warn", remarks };
}

export async function addFiles(files: File[]): Promise<void> {
  const stopper = new AbortController();
  const told: Outcome[] = [];
  outcomes.set([]);
  for (const file of files) {
    const onProgress = (share: number) => work.set({ name: file.name, share, stop: () => stopper.abort() });
    onProgress(0);
    try {
      told.push(await add(file, stopper.signal, onProgress));
    } catch (error) {
      told.push({
        text: stopper.signal.aborted ? `${file.name} was not added. You stopped it.` : messageOf(error),
        tone: "bad",
      });
    }
    outcomes.set([...told]);
  }
  work.set(undefined);
}
