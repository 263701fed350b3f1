import { useMemo, useState } from "preact/hooks";
import { nameOf } from "../names";
import { href, navigate, useRoute } from "../shell/route";
import { Backup, store, useSaved } from "../store";
import { judge } from "../worker/client";
import { AddPuzzles } from "./AddPuzzles";
import { answerOfJudge, type Refuter } from "./answers";
import { DeckCard } from "./DeckCard";
import { type Deck, decksOf, onMotif } from "./decks";
import type { Exercise } from "./exercise";
import { freshRound, type Progress } from "./progress";
import { Round } from "./Round";
import { planOf, roundOf, scheduleOf } from "./schedule";

const refuter: Refuter = async (fen, uci, _, signal) => answerOfJudge(await judge(fen, uci, { signal }));

function saveAttempt({ id: exercise }: Exercise, solved: boolean) {
  const at = Date.now();
  void store.save({ attempts: [{ id: `${at} ${exercise}`, exercise, at, solved }] });
}

interface DecksProps {
  motif: string;
  onMotifChange: (motif: string) => void;
  onTrain: (deck: Deck) => void;
}

function Decks({ motif, onMotifChange, onTrain }: DecksProps) {
  const { isLoaded, reviews, sets, attempts } = useSaved();
  const decks = useMemo(() => decksOf(reviews, sets), [reviews, sets]);
  const schedule = useMemo(() => scheduleOf(attempts), [attempts]);
  const motifs = new Set(decks.flatMap(({ exercises }) => exercises.flatMap(({ record }) => record.headline)));
  const isUnmet = motif !== "" && !motifs.has(motif);
  return (
    <div class="decks stack" aria-busy={!isLoaded}>
      <div class="row spread">
        <h1>Training</h1>
        {decks.length > 0 && (
          <select aria-label="Motif" value={motif} onChange={(event) => onMotifChange(event.currentTarget.value)}>
            <option value="">All motifs</option>
            {[...motifs, ...(isUnmet ? [motif] : [])]
              .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
              .map((key) => (
                <option value={key}>{nameOf(key)}</option>
              ))}
          </select>
        )}
      </div>
      {isLoaded && decks.length === 0 && (
        <p>
          Train on the tactics that you missed in <a href={href("games")}>your games</a>, or on any file of puzzles.
          What you fail comes back tomorrow, and what you solve at longer and longer intervals.
        </p>
      )}
      {isUnmet && decks.length > 0 && <p class="notice">No exercise has this motif. A file of puzzles may.</p>}
      {decks.map((deck) => (
        <DeckCard
          key={deck.id}
          deck={deck}
          plan={planOf(onMotif(deck, motif), schedule, Date.now())}
          schedule={schedule}
          onTrain={() => onTrain(deck)}
        />
      ))}
      {isLoaded && <AddPuzzles />}
      {isLoaded && <Backup />}
    </div>
  );
}

/** The screen: the decks with what is due in each, or a round from one of them. */
export function Training() {
  const { params } = useRoute();
  const motif = params.get("motif") ?? "";
  // A round has its own address, so that Back leads to the list.
  const go = (round?: string) => navigate(href("training", { motif: motif || undefined, round }));
  const setMotif = (key: string) => navigate(href("training", { motif: key || undefined }), { replace: true });
  const [round, setRound] = useState<{ deck: Deck; exercises: Exercise[]; progress: Progress }>();
  const planNow = (deck: Deck) => planOf(onMotif(deck, motif), scheduleOf(store.state.attempts), Date.now());

  function train(deck: Deck) {
    const exercises = roundOf(planNow(deck));
    setRound({ deck, exercises, progress: freshRound(exercises.length) });
    go("");
  }

  if (!round || !params.has("round")) return <Decks motif={motif} onMotifChange={setMotif} onTrain={train} />;
  const { deck, exercises, progress } = round;
  const left = progress.at === progress.queue.length ? planNow(deck) : undefined;
  return (
    <div class="stack">
      <div class="round-head">
        <h1>
          <bdi>{deck.name}</bdi>
        </h1>
        <button class="quiet no-print" onClick={() => go()}>
          End the round
        </button>
      </div>
      <Round
        exercises={exercises}
        progress={progress}
        onProgress={(next) => setRound({ ...round, progress: next })}
        onResult={saveAttempt}
        refuter={refuter}
        nameOf={nameOf}
      >
        {left && left.due.length + left.fresh.length > 0 ? (
          <button onClick={() => train(deck)}>Another round</button>
        ) : (
          <button onClick={() => go()}>Back to the list</button>
        )}
      </Round>
    </div>
  );
}
