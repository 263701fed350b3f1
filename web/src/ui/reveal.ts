import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref whose element is scrolled into view, by as little as will do, whenever `cause` becomes another truthy value. */
export function useRevealed<E extends HTMLElement>(cause: unknown) {
  const node = useRef<E>(null);
  useLayoutEffect(() => {
    // Only a pinned board stays in view meanwhile.
    if (cause && node.current?.closest(".pinned")) node.current.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return node;
}
