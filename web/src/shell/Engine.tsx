import { useEffect, useState } from "preact/hooks";
import { Notice } from "../ui/Notice";
import { useWatched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { breakdown, engineStatus } from "../worker/channel";
import { ask } from "../worker/client";

/** Starts the analysis, and for as long as it or Stockfish fails says so. */
export function EngineNotice() {
  const { failure, isLate } = useWatched(engineStatus) ?? {};
  const error = useWatched(breakdown);
  const [dismissed, setDismissed] = useState<string>();
  useEffect(() => void ask("start", []).catch((cause) => breakdown.set(messageOf(cause))), []);
  if (error) return <Notice tone="bad" text={error} />;
  const trouble = failure ? `Stockfish failed: ${failure}.` : isLate ? "Stockfish has not loaded yet." : undefined;
  if (!trouble || trouble === dismissed) return null;
  const text = `${trouble} The built-in search goes on in its place.`;
  return <Notice tone="warn" text={text} onDismiss={() => setDismissed(trouble)} />;
}

/** Says which engine scores. */
export function EngineName() {
  const status = useWatched(engineStatus);
  if (!status) return <span>Loading the engine…</span>;
  if (status.stockfish) return <span>Engine: {status.stockfish}</span>;
  return <span>Engine: the built-in search, which sees less than Stockfish</span>;
}
