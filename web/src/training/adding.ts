/** Reads and tags files of puzzles in a worker, and saves them. The work goes on while the player trains. */

import type { Tagged } from "tactica/records";
import type { Outcome, Task } from "../intake/news";
import { store } from "../store";
import { fingerprint, type PuzzleSet } from "../store/rows";
import { counted, messageOf } from "../ui/words";
import { tagFile } from "../worker/client";
import { exerciseId } from "./exercise";

/** Three years of a round a day, and some 20 MB of storage. */
export const MOST_IN_A_FILE = 10_000;
/** All are read into memory when the app starts, and must fit the exported file. */
const MOST_IN_ALL = 50_000;
/** So many take some seconds. They are saved first, to train on while the rest are tagged. */
const FIRST = 200;

const idOf = (puzzles: Tagged[]) => fingerprint(puzzles.map(exerciseId).join("\n"));

const setOf = (name: string, puzzles: Tagged[]): PuzzleSet => ({ id: idOf(puzzles), name, puzzles });

/** Whether a saved set begins with these puzzles. */
const isHeld = ({ id, puzzles }: PuzzleSet) =>
  store.state.sets.some((set) => idOf(set.puzzles.slice(0, puzzles.length)) === id);

export async function addPuzzles(file: File, { signal, onProgress }: Task): Promise<Outcome> {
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
  const remarks = [...warnings, ...failures];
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
