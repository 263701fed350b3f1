import { useEffect, useRef } from "preact/hooks";
import { FileDrop } from "../ui/FileDrop";
import { useWatched } from "../ui/watched";
import { counted } from "../ui/words";
import { addFiles, MOST_IN_A_FILE, type Outcome, outcomes, work } from "./adding";

/** A file of the wrong kind has a fault on every line. */
const MOST_LISTED = 100;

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

export function AddPuzzles() {
  const [doing, told] = [useWatched(work), useWatched(outcomes)];
  const node = useRef<HTMLDivElement>(null);
  const seen = useRef(told);
  useEffect(() => {
    if (told !== seen.current) node.current?.scrollIntoView({ block: "nearest" });
  }, [told]);

  return (
    <section class="stack no-print" aria-label="Add puzzles">
      {doing ? (
        <div class="card stack">
          <div class="row spread">
            <p>Reading {doing.name}…</p>
            <button onClick={doing.stop}>Stop</button>
          </div>
          <progress value={doing.share} aria-label={`Reading ${doing.name}`} />
          {doing.share > 0 && <p class="muted">You can train on its first puzzles meanwhile.</p>}
        </div>
      ) : (
        <FileDrop label="Add a file of puzzles" onFiles={(files) => void addFiles(files)}>
          Lichess’s CSV, PGN, EPD or JSON Lines. The first {counted(MOST_IN_A_FILE, "puzzle")} are taken.
        </FileDrop>
      )}
      <div class="stack" role="status" ref={node}>
        {told.map((outcome) => (
          <Told {...outcome} />
        ))}
      </div>
    </section>
  );
}
