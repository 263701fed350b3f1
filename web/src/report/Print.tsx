import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../ui/words";
import type { Lined } from "./data";
import { defaultTitle, Worksheet } from "./Worksheet";

const sheet = document.body.appendChild(
  Object.assign(document.createElement("div"), { className: "worksheet print-only" }),
);

/** Asks for a title and prints. The worksheet is made only when the browser prints, from here or from its own menu. */
export function Print({ lines, theme }: { lines: Lined[]; theme: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState("");
  const offered = defaultTitle(lines, theme);
  const heading = typed.trim() || offered;
  useLayoutEffect(() => {
    const draw = () => render(<Worksheet lines={lines} theme={theme} heading={heading} />, sheet);
    addEventListener("beforeprint", draw);
    return () => removeEventListener("beforeprint", draw);
  }, [lines, theme, heading]);

  function onSubmit(event: Event) {
    event.preventDefault();
    dialog.current?.close();
    print();
  }

  return (
    <>
      <button disabled={lines.length === 0} onClick={() => dialog.current?.showModal()}>
        Worksheet
      </button>
      <dialog class="card" aria-label="Print a worksheet" ref={dialog}>
        <form class="stack" onSubmit={onSubmit}>
          <h2>Print a worksheet</h2>
          <p class="muted">{counted(lines.length, "position")}, six to a sheet, and then the solutions.</p>
          <label class="stack">
            Title
            <input placeholder={offered} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
          <div class="choices">
            <button class="primary">Print</button>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
