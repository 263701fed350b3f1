import { useRef, useState } from "preact/hooks";
import { counted } from "../ui/words";
import { exported, imported } from "./file";
import { store, useSaved } from "./saved";
import { isEmpty } from "./store";

/** Long enough for the browser to have begun the download. */
const ADDRESS_LIFE_MS = 60_000;

function download() {
  const href = URL.createObjectURL(exported(store.state));
  const name = `tactica-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

/** Exports all that is saved as one file, and merges such a file into it. */
export function Backup() {
  const saved = useSaved();
  const chooser = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<{ text: string; tone: string }>();

  async function take(file: File) {
    setMessage({ text: `Reading ${file.name}…`, tone: "" });
    try {
      const tables = await imported(file);
      const isKept = await store.save(tables);
      const puzzles = tables.sets.reduce((sum, set) => sum + set.puzzles.length, 0);
      const held = `${counted(tables.games.length, "game")}, ${counted(puzzles, "puzzle")} and ${counted(tables.attempts.length, "attempt")}`;
      const text = `Imported ${held} from ${file.name}${isKept ? "" : ", for this visit only"}.`;
      setMessage({ text, tone: isKept ? "good" : "warn" });
    } catch (error) {
      setMessage({ text: `${(error as Error).message} Nothing was changed.`, tone: "bad" });
    }
  }

  return (
    <section class="stack no-print" aria-label="Your data">
      <div class="row spread">
        <p class="muted">Your games and your schedule are kept in this browser only.</p>
        <div class="row">
          <button disabled={isEmpty(saved)} onClick={download}>
            Export
          </button>
          <button onClick={() => chooser.current?.click()}>Import</button>
        </div>
      </div>
      <input
        hidden
        type="file"
        ref={chooser}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) void take(input.files[0]);
          input.value = "";
        }}
      />
      <div role="status">
        {message && (
          <p
            key={message.text}
            class={`notice ${message.tone}`}
            ref={(node) => node?.scrollIntoView({ block: "nearest" })}
          >
            {message.text}
          </p>
        )}
      </div>
    </section>
  );
}
