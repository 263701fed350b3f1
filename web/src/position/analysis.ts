/** What is asked about the position on the board, and the lines that come back. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Judgement, Threats } from "tactica/records";
import { type Frame, PASS, play } from "../chess/frames";
import { positionOf } from "../chess/position";
import { type Told, told } from "../line/line";
import { messageOf } from "../ui/words";
import { ask } from "../worker/client";

/** Stepping quickly through a game asks nothing about the positions on the way. */
const PAUSE_MS = 150;

export interface Analysis {
  /** Of the move that led to the position. */
  judgement?: Judgement;
  better?: Told;
  refutation?: Told;
  /** The best line for the side to move: the refutation of the last move, if that has a motif. */
  best?: Told;
  threats?: Threats;
  /** The line of each threat in `threats`, by its record. */
  threatened?: Map<Told["record"], Told>;
  error?: string;
  isDone?: boolean;
}

/** The last `count` moves of a path, or as many as it has, and the position before them. */
function lastMoves(path: Frame[], count: number): [string, string[]] {
  const [first, ...rest] = path.slice(-count - 1);
  return [first?.fen ?? "", rest.flatMap(({ move }) => move?.uci ?? [])];
}

async function analyse(path: Frame[], signal: AbortSignal, add: (part: Analysis) => void): Promise<void> {
  const [fen] = lastMoves(path, 0);
  const position = positionOf(fen);
  let refutation: Told | undefined;
  if (path.length > 1) {
    // The move before tells a recapture from a gain.
    const judgement = await ask("judge", [...lastMoves(path, 2), path.length > 2], { signal });
    refutation = judgement.refutation && told(judgement.refutation, path);
    add({ judgement, refutation, better: judgement.better && told(judgement.better, path.slice(0, -1)) });
  }
  if (position.isEnd()) return;
  add({
    best: refutation?.record.headline.length
      ? refutation
      : told(await ask("explain", lastMoves(path, 1), { signal }), path),
  });
  const threats = await ask("threats", lastMoves(path, 1), { signal });
  const lines = (["white", "black"] as const).flatMap((color) =>
    threats[color].threats.map(({ line }) => told(line, color === position.turn ? path : [...path, play(fen, PASS)])),
  );
  add({ threats, threatened: new Map(lines.map((shown) => [shown.record, shown])) });
}

/** The analysis of the end of `path`, part by part as it comes. `toggle` stops it, or starts it again. */
export function useAnalysis(path: Frame[], isWanted: boolean): Analysis & { toggle: () => void; isStopped: boolean } {
  const [state, setState] = useState<{ path: Frame[]; found: Analysis }>();
  const [stopped, setStopped] = useState<Frame[]>();
  const isStopped = stopped === path;

  useEffect(() => {
    if (isStopped || !isWanted) return;
    const stopper = new AbortController();
    let found: Analysis = {};
    const add = (part: Analysis) =>
      stopper.signal.aborted || setState({ path, found: (found = { ...found, ...part }) });
    const timer = setTimeout(() => {
      analyse(path, stopper.signal, add).then(
        () => add({ isDone: true }),
        (error) => add({ isDone: true, error: messageOf(error) }),
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [path, isStopped, isWanted]);

  return useMemo(
    () => ({
      ...(state?.path === path && state.found),
      isStopped,
      toggle: () => setStopped(isStopped ? undefined : path),
    }),
    [state, path, isStopped],
  );
}
