import { useCallback } from "preact/hooks";
import type { Annotated } from "tactica/records";
import { useWatched } from "../ui/watched";
import { useAnswer } from "../worker/answer";
import { engineStatus } from "../worker/channel";
import { work } from "../worker/client";

/**
 * Stockfish takes several times as long over a game as the built-in search. So while someone waits for it, they are
 * shown what that search finds. It is not saved.
 */
export function useFirstLook(isWaiting: boolean, pgn: string, player?: string): Annotated | undefined {
  const stockfish = useWatched(engineStatus)?.stockfish;
  const look = useCallback((signal: AbortSignal) => work("firstLook", [{ pgn, player }], { signal }), [pgn, player]);
  const answer = useAnswer(isWaiting && stockfish ? look : undefined);
  return answer?.isStale ? undefined : answer?.value?.annotated;
}
