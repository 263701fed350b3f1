/** Reading files of games into the store. */

import { useEffect, useRef, useState } from "preact/hooks";
import { store } from "../store";
import { counted, messageOf } from "../ui/words";
import { work } from "../worker/client";

export interface Adding {
  /** The file that is being read. With `answer`, it waits to be told its encoding. */
  reading?: { name: string; share: number; answer?: (encoding: string) => void };
  /** What came of the last files. */
  outcome?: { message?: string; problems: string[] };
  add: (files: File[]) => void;
  stop: () => void;
  dismiss: () => void;
}

/** `onAdded` gets the names of the players in files that had games. A bad file or game does not keep out the rest. */
export function useAdding(onAdded: (players: string[]) => void): Adding {
  const [reading, setReading] = useState<Adding["reading"]>();
  const [outcome, setOutcome] = useState<Adding["outcome"]>();
  const stopper = useRef<AbortController>(null);
  const latest = useRef(onAdded);
  latest.current = onAdded;

  async function add(files: File[]) {
    const { signal } = (stopper.current = new AbortController());
    let [problems, players, read] = [[] as string[], [] as string[], 0];
    const before = store.state.games.length;
    setOutcome(undefined);
    scrollTo(0, 0);
    for (const file of files) {
      const onNews = (share: number) => setReading({ name: file.name, share });
      try {
        onNews(0);
        let found = await work("readFile", [file], { signal, onNews });
        if (found.isGarbled && found.games.length > 0) {
          const encoding = await new Promise<string>((answer) => setReading({ name: file.name, share: 1, answer }));
          onNews(0);
          found = await work("readFile", [file, encoding], { signal, onNews });
        }
        problems = problems.concat(found.problems);
        players = players.concat(found.players.map(({ name }) => name));
        read += found.games.length;
        await store.save({ games: found.games });
      } catch (error) {
        problems.push(signal.aborted ? `${file.name}: stopped, and not added` : messageOf(error));
      }
    }
    const repeated = read - (store.state.games.length - before);
    const message = repeated > 0 ? `${counted(repeated, "game")} of ${read} had been added before.` : undefined;
    setReading(undefined);
    setOutcome({ message, problems });
    if (read > 0) latest.current(players);
  }

  // A file that misses the drop zone would otherwise be opened by the browser, in place of the app.
  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop" && !reading) void add([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return {
    reading,
    outcome,
    add: (files) => void add(files),
    stop: () => stopper.current?.abort(),
    dismiss: () => setOutcome(undefined),
  };
}
