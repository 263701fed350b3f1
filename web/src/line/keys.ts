import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether a key is for the browser or for the control that has the focus, and so is no shortcut. */
export function isTaken(event: KeyboardEvent): boolean {
  const control = event.target instanceof Element && event.target.closest("input, select, textarea, [role=dialog]");
  return event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || !!control;
}

/** What to do for each key, by its name in `KeyboardEvent.key`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

export function runShortcut(shortcuts: Shortcuts, event: KeyboardEvent): void {
  const action = shortcuts[event.key];
  if (!action || isTaken(event)) return;
  event.preventDefault();
  action();
}

/** Shortcuts that work wherever the focus is, but in a form control. */
export function usePageKeys(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => runShortcut(latest.current, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
