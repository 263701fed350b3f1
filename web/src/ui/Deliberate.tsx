import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** The longest pause within a double click, by the default of most systems. */
const DOUBLE_CLICK_MS = 500;

interface Props {
  class?: string;
  isDisabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A button that may appear under the finger, and so does not take the second half of a double tap. */
export function Deliberate({ isDisabled, onClick, ...rest }: Props) {
  const [isNew, setNew] = useState(true);
  const wasPressed = useRef(false);
  useEffect(() => {
    const timer = setTimeout(setNew, DOUBLE_CLICK_MS, false);
    return () => clearTimeout(timer);
  }, []);

  /** `detail` counts the clicks in a row, and is 0 for a key. */
  function press({ detail }: MouseEvent) {
    if (isDisabled || (detail > 0 && isNew) || (detail > 1 && !wasPressed.current)) return;
    wasPressed.current = true;
    onClick();
  }

  return <button {...rest} data-new={isNew || undefined} aria-disabled={isNew || isDisabled} onClick={press} />;
}
