import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../ui/words";
import type { Answer, Refuter } from "./answers";
import type { Exercise } from "./exercise";
import { begin, frameOf, hear, phaseOf, reply, type Solving } from "./solving";

/** Long enough to see one move before the next is made. */
const PAUSE_MS = 550;

interface Options {
  exercise: Exercise;
  refuter: Refuter;
  isClean: boolean;
  /** Hears `false` at the first lapse, so that leaving does not undo it, or else `true` at the end. */
  onResult: (isSolved: boolean) => void;
}

/** The state of an exercise, with the opponent's replies and the refutations made in their time. */
export function useSolving({ exercise, refuter, isClean, onResult }: Options) {
  // Each result that is stored gives a new copy of the same exercise.
  const [{ record, question }] = useState(exercise);
  const [state, change] = useState<Solving>(() => begin(record, isClean, question));
  const phase = phaseOf(state);
  const { fen } = frameOf(state);
  const { detour, answer } = state;

  useEffect(() => {
    if (phase !== "replying") return;
    const timer = setTimeout(() => change(reply), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  const tried = phase === "judging" ? detour?.frames[0]?.move.uci : undefined;
  useEffect(() => {
    if (!tried) return;
    const stop = new AbortController();
    void refuter(fen, tried, record, stop.signal)
      .catch((error): Answer => ({
        kind: "unknown",
        text: `The move cannot be judged: ${messageOf(error)}`,
        moves: [],
      }))
      .then((heard) => stop.signal.aborted || change((now) => hear(now, heard)));
    return () => stop.abort();
  }, [fen, tried, record, refuter]);

  // The refutation plays itself, until the solver chooses one of its moves.
  const [steered, setSteered] = useState<unknown>();
  useEffect(() => {
    if (!detour || steered === answer || detour.at + 1 === detour.frames.length) return;
    const onward = (now: Solving) =>
      now.detour === detour ? { ...now, detour: { ...detour, at: detour.at + 1 } } : now;
    const timer = setTimeout(() => change(onward), PAUSE_MS * (detour.at === 0 ? 1 : 2));
    return () => clearTimeout(timer);
  }, [detour, answer, steered]);

  function steer(at: number) {
    setSteered(answer);
    change((now) => ({ ...now, detour: now.detour && { ...now.detour, at } }));
  }

  const result = state.isClean ? phase === "done" || undefined : false;
  const listener = useRef(onResult);
  listener.current = onResult;
  useLayoutEffect(() => {
    if (result !== undefined) listener.current(result);
  }, [result]);

  return { record, state, phase, change, steer };
}
