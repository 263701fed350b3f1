import { IconButton } from "../ui/Icon";
import { counted } from "../ui/words";

/** So many are shown at once, and the rest on request. */
const FIRST = 3;

/** What could not be read or reviewed. */
export function Problems({ problems, onDismiss }: { problems: string[]; onDismiss?: () => void }) {
  if (problems.length === 0) return null;
  return (
    <div class="notice bad problems no-print" role="alert">
      <div>
        <p>{problems.slice(0, FIRST).join("\n")}</p>
        {problems.length > FIRST && (
          <details>
            <summary>{counted(problems.length - FIRST, "more problem")}</summary>
            <p tabIndex={0}>{problems.slice(FIRST).join("\n")}</p>
          </details>
        )}
      </div>
      {onDismiss && <IconButton icon="erase" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
