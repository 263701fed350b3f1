/** How far a round has got. It is plain data, so that it can be stored. */
export interface Progress {
  /** The indexes of its exercises. */
  queue: number[];
  /** The place in the queue. Past its end comes the score. */
  at: number;
  /** For each place, whether it was solved, if that is decided. The first result stands. */
  results: (boolean | null)[];
  /** Whether it goes over what an earlier round failed. */
  isRepeat: boolean;
}

const over = (queue: number[], isRepeat: boolean): Progress => ({
  queue,
  at: 0,
  results: queue.map(() => null),
  isRepeat,
});

export const freshRound = (count: number): Progress => over([...Array(count).keys()], false);

export const failedAgain = ({ queue, results }: Progress): Progress =>
  over(
    queue.filter((_, place) => results[place] === false),
    true,
  );

export function withResult(progress: Progress, isSolved: boolean): Progress {
  return {
    ...progress,
    results: progress.results.map((old, place) => (place === progress.at ? (old ?? isSolved) : old)),
  };
}

/** The next place that has no result, from the start if some were skipped, or else the score's. */
export function nextPlace({ results, at }: Progress): number {
  const open = results.flatMap((result, place) => (result === null && place !== at ? [place] : []));
  return open.find((place) => place > at) ?? open[0] ?? results.length;
}
