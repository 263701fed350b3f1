import { useLayoutEffect, useRef } from "preact/hooks";
import { screenNow, useRoute } from "../shell/route";
import { Notice } from "../ui/Notice";
import { useWatched } from "../ui/watched";
import { type Running, outcomes, running } from "./news";

const isCurrent = ({ tone, screen, address }: (typeof outcomes.value)[number]) =>
  tone === "good" ? address === location.hash : screen === screenNow();

function UnderWay({ label, share, stop, question }: Running) {
  return (
    <div class="working card">
      {question ? (
        <div class="stack">
          <p role="alert">{question.text}</p>
          <div class="row">
            {Object.entries(question.answers).map(([name, value]) => (
              <button onClick={() => question.answer(value)}>{name}</button>
            ))}
          </div>
        </div>
      ) : (
        <>
          <progress aria-label={label} {...(share !== undefined && { value: share })} />
          <span>{label}…</span>
        </>
      )}
      <button onClick={stop}>Stop</button>
    </div>
  );
}

/** The files and games that are coming in, and what came of the last. */
export function Intake() {
  const { params } = useRoute();
  const [tasks, all] = [useWatched(running), useWatched(outcomes)];
  const told = all.filter(isCurrent);
  const node = useRef<HTMLElement>(null);
  useLayoutEffect(() => outcomes.set(outcomes.value.filter(isCurrent)), [params]);
  useLayoutEffect(() => node.current?.scrollIntoView({ block: "nearest" }), [tasks.length, told.length]);

  // Nothing moves the board under a solver's hand.
  if (params.has("round") || tasks.length + told.length === 0) return null;
  return (
    <section class="stack tight intake no-print" aria-label="Files and downloads" ref={node}>
      {tasks.map((task) => (
        <UnderWay {...task} />
      ))}
      {told.map((outcome) => (
        <Notice {...outcome} onDismiss={() => outcomes.set(all.filter((other) => other !== outcome))} />
      ))}
    </section>
  );
}
