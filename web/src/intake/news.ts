/** What is being read or fetched, and what came of it. Such work goes on whichever screen is shown. */

import { type Screen, screenNow } from "../shell/route";
import type { Said } from "../ui/Notice";
import { Watched } from "../ui/watched";
import { messageOf } from "../ui/words";

export type Outcome = Said;

/** What a piece of work is given. */
export interface Task {
  signal: AbortSignal;
  onProgress: (share: number) => void;
  /** Puts a question, and gives the value of the answer that is chosen. */
  ask: (question: string, answers: Record<string, string>) => Promise<string>;
}

export interface Running {
  label: string;
  share?: number;
  stop: () => void;
  question?: { text: string; answers: Record<string, string>; answer: (value: string) => void };
}

export const running = new Watched<Running[]>([]);
/** Each is shown on the screen that it came to, until that is left, and good news only at its address. */
export const outcomes = new Watched<(Outcome & { screen: Screen; address: string })[]>([]);

export const tell = (outcome: Outcome): void =>
  outcomes.set([...outcomes.value, { ...outcome, screen: screenNow(), address: location.hash }]);

/** Shows `work` while it is under way, and then its outcome or its error. It gives false if it was stopped. */
export async function run(label: string, work: (task: Task) => Promise<Outcome | undefined>): Promise<boolean> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const stop = () => stopper.abort();
  const others = () => running.value.filter((it) => it.stop !== stop);
  const show = (part: Partial<Running>) => running.set([...others(), { label, stop, ...part }]);
  const ask: Task["ask"] = (text, answers) =>
    new Promise<string>((answer, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason as Error));
      show({ question: { text, answers, answer } });
    }).finally(() => show({}));
  show({});
  try {
    const outcome = await work({ signal, onProgress: (share) => show({ share }), ask });
    if (outcome) tell(outcome);
  } catch (error) {
    tell(signal.aborted ? { text: `${label} was stopped.`, tone: "warn" } : { text: messageOf(error), tone: "bad" });
  }
  running.set(others());
  return !signal.aborted;
}
