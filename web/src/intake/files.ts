/** A file goes where it belongs, wherever it was dropped or chosen. */

import { addGames } from "../games/adding";
import { href, navigate, screenNow } from "../shell/route";
import { isExport } from "../store/file";
import { restore } from "../store/restoring";
import { addPuzzles } from "../training/adding";
import { ask } from "../worker/client";
import { type Outcome, type Task, outcomes, run, tell } from "./news";

type Kind = "games" | "puzzles" | "export";

async function take(file: File, task: Task, expected: Kind): Promise<Outcome | undefined> {
  const kind = (await isExport(file)) ? "export" : ((await ask("kindOf", [file])) ?? expected);
  const screen = kind === "puzzles" ? "training" : "games";
  // An export fills both of those screens.
  if (kind === "export" ? screenNow() === "position" : screenNow() !== screen) navigate(href(screen));
  return { games: addGames, puzzles: addPuzzles, export: restore }[kind](file, task);
}

/** A bad file does not keep out the rest. One that does not show what it is, is taken for what was `expected`. */
export async function receive(files: File[], expected: Kind): Promise<void> {
  outcomes.set([]);
  for (const [index, file] of files.entries()) {
    if (await run(`Reading ${file.name}`, (task) => take(file, task, expected))) continue;
    const rest = files.slice(index + 1).map(({ name }) => name);
    if (rest.length > 0) tell({ text: "These files were not read:", tone: "warn", remarks: rest });
    return;
  }
}

/** The browser would otherwise open a dropped file in place of the app. */
export function takeDrops(): void {
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop")
      void receive([...event.dataTransfer.files], screenNow() === "training" ? "puzzles" : "games");
  }
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
}
