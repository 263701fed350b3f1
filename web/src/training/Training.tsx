import { useMemo } from "preact/hooks";
import { nameOf } from "../names";
import { href, navigate, useRoute } from "../shell/route";
import { useSaved } from "../store";
import { Deliberate } from "../ui/Deliberate";
import { useWatched } from "../ui/watched";
import { beginRound, current, planNow, saveAttempt } from "./current";
import { type Deck, decksOf } from "./deck";
import { Decks } from "./Decks";
import { refuter } from "./judging";
import { makeExercises } from "./making";
import { Round } from "./Round";

/** The screen: the decks, or a round from one of them. */
export function Training() {
  const { params } = useRoute();
  const saved = useSaved();
  const decks = useMemo(() => decksOf(saved), [saved]);
  const round = useWatched(current);
  const motif = params.get("motif") ?? "";
  // A round has its own address, so that Back leads to the list.
  const go = (round?: string) => navigate(href("training", { motif: motif || undefined, round }));

  function train(deck: Deck, chosen = motif) {
    beginRound(deck, chosen);
    go("");
  }

  function end() {
    current.set(undefined);
    go();
  }

  if (!round || !params.has("round")) return <Decks decks={decks} motif={motif} onTrain={train} />;
  const { exercises, progress } = round;
  const deck = decks.find(({ id }) => id === round.deck);
  const left = deck && !progress.results.includes(null) ? planNow(deck, round.motif) : undefined;
  return (
    <div class="stack">
      <div class="round-head">
        <h1>
          <bdi>{round.name}</bdi>
        </h1>
        <Deliberate class="quiet no-print" onClick={end}>
          End the round
        </Deliberate>
      </div>
      <Round
        exercises={exercises}
        progress={progress}
        onChange={(change) => current.change((now) => ({ ...now, progress: change(now.progress) }))}
        onResult={(exercise, isSolved) => {
          saveAttempt(exercise, isSolved);
          // The next round's are made while this one is being finished.
          if (exercise === exercises.at(-1)) void makeExercises();
        }}
        refuter={refuter}
        nameOf={nameOf}
      >
        {deck && left && left.due.length + left.fresh.length > 0 ? (
          <Deliberate key="another" onClick={() => train(deck, round.motif)}>
            Another round
          </Deliberate>
        ) : (
          <Deliberate key="back" onClick={end}>
            Back to the list
          </Deliberate>
        )}
      </Round>
    </div>
  );
}
