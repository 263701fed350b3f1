import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../ui/words";

export interface Answer<T> {
  value?: T;
  error?: string;
}

/**
 * The latest answer from a worker. `question` is put again when it is another function, which stops the earlier one
 * and makes its answer stale.
 */
export function useAnswer<T>(
  question?: (signal: AbortSignal) => Promise<T>,
): (Answer<T> & { isStale: boolean }) | undefined {
  const [last, setLast] = useState<Answer<T> & { question: unknown }>();
  useEffect(() => {
    const stopper = new AbortController();
    const settle = (answer: Answer<T>) => stopper.signal.aborted || setLast({ ...answer, question });
    question?.(stopper.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => stopper.abort();
  }, [question]);
  return last && { ...last, isStale: last.question !== question };
}
