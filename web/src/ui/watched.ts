import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives the screen that shows it. */
export class Watched<T> {
  readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

/** The value now. The component is drawn again when it changes. */
export function useWatched<T>(watched: Watched<T>): T {
  const [, setSeen] = useState(watched.value);
  useLayoutEffect(() => {
    const listener = () => setSeen(watched.value);
    listener();
    watched.listeners.add(listener);
    return () => void watched.listeners.delete(listener);
  }, [watched]);
  return watched.value;
}
