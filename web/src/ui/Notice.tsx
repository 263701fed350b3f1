import { IconButton } from "./Icon";
import { counted } from "./words";

/** So many remarks are shown at once, and the rest on request. */
const FIRST = 3;
/** A file of the wrong kind has a fault on every line. */
const MOST_LISTED = 100;

export interface Said {
  text: string;
  tone: "good" | "warn" | "bad";
  /** What could not be read, one by one. */
  remarks?: string[];
}

/** What came of something, or what went wrong. */
export function Notice({ text, tone, remarks = [], onDismiss }: Said & { onDismiss?: () => void }) {
  const unlisted = remarks.length - MOST_LISTED;
  return (
    <div class={`notice told no-print ${tone}`} role={tone === "good" ? "status" : "alert"}>
      <div>
        <p>{[text, ...remarks.slice(0, FIRST)].join("\n")}</p>
        {remarks.length > FIRST && (
          <details>
            <summary>{counted(remarks.length - FIRST, "more problem")}</summary>
            <p tabIndex={0}>
              {remarks.slice(FIRST, MOST_LISTED).join("\n")}
              {unlisted > 0 && `\nand ${unlisted.toLocaleString("en")} more`}
            </p>
          </details>
        )}
      </div>
      {onDismiss && <IconButton icon="erase" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
