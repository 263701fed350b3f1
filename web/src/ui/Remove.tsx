import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Deliberate } from "./Deliberate";

interface Props {
  label: string;
  /** It says what will be gone. */
  question: string;
  onRemove: () => void;
}

/** A button that asks before it removes something. */
export function Remove({ label, question, onRemove }: Props) {
  const [isAsking, setAsking] = useState<boolean>();
  const node = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsking !== undefined) node.current?.querySelector("button")?.focus();
  }, [isAsking]);

  return (
    <div class={isAsking ? "remove notice warn no-print" : "no-print"} ref={node}>
      {isAsking ? (
        <div class="row" role="group" aria-label={question}>
          <p>{question}</p>
          <Deliberate onClick={() => setAsking(false)}>Keep</Deliberate>
          <Deliberate onClick={onRemove}>Yes, remove</Deliberate>
        </div>
      ) : (
        <button class="quiet" onClick={() => setAsking(true)}>
          {label}
        </button>
      )}
    </div>
  );
}
