import { useRef } from "preact/hooks";
import { receive } from "../intake/files";
import { useWatched } from "../ui/watched";
import { exported } from "./file";
import { isLasting } from "./lasting";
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

/** Says how safe the saved data is, exports it as one file, and merges such a file into it. */
export function Backup() {
  const saved = useSaved();
  const lasts = useWatched(isLasting);
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <section class="stack tight no-print" aria-label="Your data">
      <div class="row spread">
        <p class="muted">
          Your games and your schedule are kept in this browser only.
          {lasts && " It will not clear them by itself."}
        </p>
        <div class="row">
          <button disabled={isEmpty(saved)} onClick={download}>
            Export
          </button>
          <button onClick={() => chooser.current?.click()}>Import</button>
        </div>
      </div>
      {lasts === false && !isEmpty(saved) && (
        <p class="notice warn">
          This browser refused to keep them for good, and may clear them to make room. Install the app from its menu, or
          press Export now and then.
        </p>
      )}
      <input
        hidden
        type="file"
        ref={chooser}
        onChange={({ currentTarget: input }) => {
          void receive([...(input.files ?? [])], "export");
          input.value = "";
        }}
      />
    </section>
  );
}
