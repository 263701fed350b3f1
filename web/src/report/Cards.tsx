import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Card } from "./Card";
import type { Entry } from "./data";

/** So many cards are drawn at a time, so that the first are seen at once and the page answers meanwhile. */
const BATCH = 3;

const stages = () => [...document.querySelectorAll<HTMLElement>(".entry .stage[tabindex]")];

/** A viewer takes keys only from within itself. */
const press = (stage: Element, key: string) => stage.dispatchEvent(new KeyboardEvent("keydown", { key }));

function isInView(stage: HTMLElement): boolean {
  const board = stage.querySelector(".board")?.getBoundingClientRect();
  return !!board && board.bottom > 0 && board.top < innerHeight;
}

/** The keys act on the card that has the focus if it is in view, or else on the first that is. */
function onKeyDown(event: KeyboardEvent) {
  const { key, target } = event;
  if (!event.isTrusted || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (target.closest("input[type=search], dialog")) return;
  const all = stages();
  const focused = all.find((stage) => stage.contains(target));
  const stage = focused && isInView(focused) ? focused : (all.find(isInView) ?? focused ?? all[0]);
  if (!stage) return;
  if (key === "ArrowLeft" || key === "ArrowRight" || (focused && (key === "Home" || key === "End"))) {
    press(stage, key);
  } else if ((key === "j" || key === "k") && !target.closest("select")) {
    const next = stage === focused ? all[all.indexOf(stage) + (key === "j" ? 1 : -1)] : stage;
    next?.focus({ preventScroll: true });
    next?.closest(".entry")?.scrollIntoView({ block: "start" });
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

/** The halves of a board step back and on. */
function onClick({ target, clientX }: MouseEvent) {
  const board = (target as Element).closest(".board");
  const stage = board?.closest(".stage");
  if (!board || !stage) return;
  const { left, width } = board.getBoundingClientRect();
  press(stage, clientX < left + width / 2 ? "ArrowLeft" : "ArrowRight");
}

interface Props {
  shown: Entry[];
  theme: string;
  onTheme: (key: string) => void;
}

export function Cards({ shown, theme, onTheme }: Props) {
  const [drawn, setDrawn] = useState({ shown, count: BATCH });
  const count = drawn.shown === shown ? drawn.count : BATCH;
  useEffect(() => {
    if (count < shown.length) setDrawn({ shown, count: count + BATCH });
  }, [shown, count]);
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);

  const cards = useMemo(
    () => shown.map((entry) => <Card key={entry.number} entry={entry} theme={theme} onTheme={onTheme} />),
    [shown, theme, onTheme],
  );
  return (
    <div class="cards stack" aria-busy={count < shown.length} onClick={onClick}>
      {cards.slice(0, count)}
    </div>
  );
}
