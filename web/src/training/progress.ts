/** Solved, failed, or found after the solutions had been on the page, which is neither. */
export type Result = boolean | "seen";

/** How far a round has got. It is plain data, so that it can be stored. */
export interface Progress {
  /** When it began, which tells it from the next. */
  began: number;
  /** The indexes of its exercises. */
  queue: number[];
  /** The place in the queue. Past its end comes the score. */
  at: number;
  /** For each place, its result if that is decided. The first result stands. */
  results: (Result | null)[];
  /** If it goes over what a round failed, the results of that round, whose score stands. */
  first?: (Result | null)[];
  /** Whether the solutions have been on the page since it began. */
  isSeen?: boolean;
}

const over = (queue: number[]): Progress => ({ began: Date.now(), queue, at: 0, results: queue.map(() => null) });

export const freshRound = (count: number): Progress => over([...Array(count).keys()]);

export const failedAgain = ({ queue, results, first }: Progress): Progress => ({
  ...over(queue.filter((_, place) => results[place] === false)),
  first: first ?? results,
});

export function withResult(progress: Progress, at: number, isSolved: boolean): Progress {
  const result = isSolved && progress.isSeen ? "seen" : isSolved;
  return { ...progress, results: progress.results.map((old, place) => (place === at ? (old ?? result) : old)) };
}

/** The next place after `at` that has no result, from the start if some were skipped, or else the score's. */
export function nextPlace({ results }: Progress, at: number): number {
  const open = results.flatMap((result, place) => (result === null && place !== at ? [place] : []));
  return open.find((place) => place > at) ?? open[0] ?? results.length;
}

export const countOf = (results: Progress["results"], result: Result | null): number =>
  results.filter((it) => it === result).length;
