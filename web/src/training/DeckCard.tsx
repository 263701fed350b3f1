import { Diagram } from "../board/Diagram";
import { turnOf } from "../chess/position";
import { store } from "../store";
import { Remove } from "../ui/Remove";
import { dropRound } from "./current";
import type { Deck } from "./deck";
import { type Plan, roundOf, type Schedule } from "./schedule";

interface Props {
  deck: Deck;
  plan: Plan;
  schedule: Schedule;
  onTrain: () => void;
}

const when = (time: number) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

function remove({ id }: Deck) {
  dropRound(id);
  void store.remove({ sets: [id] });
}

export function DeckCard({ deck, plan, schedule, onTrain }: Props) {
  const [first] = roundOf(plan);
  if (!first) return null;
  const { due, fresh, later } = plan;
  const isResting = due.length + fresh.length === 0;
  return (
    <article class="deck card" aria-label={deck.name}>
      <Diagram fen={first.record.fen} orientation={turnOf(first.record.fen)} />
      <div class="stack">
        <h2>
          <bdi>{deck.name}</bdi>
        </h2>
        <p class="row">
          <span class={due.length > 0 ? "badge warn" : "badge"}>{due.length.toLocaleString("en")} due</span>
          <span class="badge">{fresh.length.toLocaleString("en")} new</span>
          {later.length > 0 && <span class="badge good">{later.length.toLocaleString("en")} for later</span>}
        </p>
        {isResting && <p class="muted">Nothing is due until {when(schedule.get(first.id) ?? 0)}.</p>}
        <div class="row no-print">
          <button class={isResting ? undefined : "primary"} onClick={onTrain}>
            {isResting ? "Train ahead" : "Train"}
          </button>
          {deck.isSet && <Remove label="Remove" question="Remove these puzzles?" onRemove={() => remove(deck)} />}
        </div>
      </div>
    </article>
  );
}
