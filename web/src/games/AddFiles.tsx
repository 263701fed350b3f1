import { FileDrop } from "../ui/FileDrop";
import type { Adding } from "./adding";

/** What ChessBase and older programs write on Windows. */
const ENCODINGS = {
  "Western European": "windows-1252",
  "Central European": "windows-1250",
  Cyrillic: "windows-1251",
  "As it is": "utf-8",
};

/** The place to drop files of games. */
export function AddFiles({ label, adding }: { label: string; adding: Adding }) {
  return adding.reading ? null : (
    <FileDrop label={label} onFiles={adding.add}>
      Drop it here, or choose it. It stays in this browser.
    </FileDrop>
  );
}

/** How far a file is read, or the question of its alphabet. */
export function Reading({ adding }: { adding: Adding }) {
  const { reading } = adding;
  if (!reading) return null;
  const { name, share, answer } = reading;
  if (answer) {
    return (
      <div class="card stack">
        <p role="alert">Some text in {name} is not UTF-8. Which alphabet are its names in?</p>
        <div class="row">
          {Object.entries(ENCODINGS).map(([alphabet, encoding]) => (
            <button onClick={() => answer(encoding)}>{alphabet}</button>
          ))}
        </div>
      </div>
    );
  }
  return (
    <div class="working card">
      <progress aria-label="Reading" value={share} />
      <span>Reading {name}…</span>
      <button onClick={adding.stop}>Stop</button>
    </div>
  );
}
