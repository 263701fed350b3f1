import { useEffect, useState } from "preact/hooks";
import { useWatched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { engineStatus } from "../worker/channel";
import { ask } from "../worker/client";

/** Starts the analysis, and says so if it or Stockfish fails. */
export function EngineNotice() {
  const failure = useWatched(engineStatus)?.failure;
  const [error, setError] = useState<string>();
  useEffect(() => void ask("start", []).catch((cause) => setError(messageOf(cause))), []);
  if (!error && !failure) return null;
  return (
    <p class={`notice no-print ${error ? "bad" : "warn"}`} role="alert">
      {error ?? `Stockfish failed: ${failure}. The built-in search goes on in its place.`}
    </p>
  );
}

/** Says which engine scores. */
export function EngineName() {
  const status = useWatched(engineStatus);
  if (!status) return <span>Loading the engine…</span>;
  if (status.stockfish) return <span>Engine: {status.stockfish}</span>;
  return <span>Engine: the built-in search, which sees less than Stockfish</span>;
}
