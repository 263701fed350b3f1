import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** So many are added at a time, which fills whole rows of two, three, four or six. */
const PAGE = 24;

/** A long list, of which more is shown on request. It returns to the link of the item at the index `left`. */
export function usePaging<T>(items: T[], left: number) {
  const [pages, setPages] = useState(1 + Math.max(0, Math.floor(left / PAGE)));
  const list = useRef<HTMLUListElement>(null);
  const first = useRef(left);
  useLayoutEffect(() => list.current?.children[first.current]?.querySelector("a")?.focus(), []);
  const rest = items.length - pages * PAGE;
  const more = rest > 0 && (
    <button class="no-print" onClick={() => setPages(pages + 1)}>
      Show more ({rest} left)
    </button>
  );
  return { shown: items.slice(0, pages * PAGE), list, more };
}
