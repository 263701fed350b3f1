import { useEffect, useMemo } from "preact/hooks";
import { receive } from "../intake/files";
import { nameOf } from "../names";
import { href, navigate } from "../shell/route";
import { useSaved } from "../store";
import { Backup } from "../store/Backup";
import { FileDrop } from "../ui/FileDrop";
import { Notice } from "../ui/Notice";
import { useWatched } from "../ui/watched";
import { counted } from "../ui/words";
import { MOST_IN_A_FILE } from "./adding";
import { current } from "./current";
import { DeckCard } from "./DeckCard";
import { type Deck, motifsOf, onMotif } from "./deck";
import { makeExercises, making } from "./making";
import { countOf } from "./progress";
import { planOf, scheduleOf } from "./schedule";

function Unfinished() {
  const round = useWatched(current);
  const left = round ? countOf(round.progress.results, null) : 0;
  if (!round || left === 0) return null;
  return (
    <div class="card row spread no-print">
      <p>
        Your round of <bdi>{round.name}</bdi> has {counted(left, "exercise")} left.
      </p>
      <a class="button primary" href={href("training", { round: "" })}>
        Go on with the round
      </a>
    </div>
  );
}

/** The decks with what is due in each. */
export function Decks({ decks, motif, onTrain }: { decks: Deck[]; motif: string; onTrain: (deck: Deck) => void }) {
  const { isLoaded, reviews, attempts } = useSaved();
  const { player, error } = useWatched(making);
  useEffect(() => void makeExercises(), [reviews]);
  const schedule = useMemo(() => scheduleOf(attempts), [attempts]);
  const motifs = new Set(decks.flatMap(({ exercises }) => exercises.flatMap(motifsOf)));
  const isUnmet = motif !== "" && !motifs.has(motif);
  const setMotif = (key: string) => navigate(href("training", { motif: key || undefined }), { replace: true });
  return (
    <div class="decks stack" aria-busy={!isLoaded}>
      <div class="row spread">
        <h1>Training</h1>
        {decks.length > 0 && (
          <select aria-label="Motif" value={motif} onChange={(event) => setMotif(event.currentTarget.value)}>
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
          Train on your own blunders and on the tactics that you missed in <a href={href("games")}>your games</a>, or on
          any file of puzzles. What you fail comes back tomorrow, and what you solve at longer and longer intervals.
        </p>
      )}
      {isUnmet && decks.length > 0 && <p class="notice">No exercise has this motif. A file of puzzles may.</p>}
      <Unfinished />
      {decks.map((deck) => (
        <DeckCard
          key={deck.id}
          deck={deck}
          plan={planOf(onMotif(deck, motif), schedule, Date.now())}
          schedule={schedule}
          onTrain={() => onTrain(deck)}
        />
      ))}
      {player !== undefined && (
        <div class="working card no-print">
          <progress aria-label="New exercises" />
          <span class="muted">Making exercises from your games. Each is checked by a deeper search first.</span>
        </div>
      )}
      {error && <Notice tone="bad" text={`Exercises cannot be made from your games: ${error}`} />}
      {isLoaded && (
        <>
          <FileDrop label="Add a file of puzzles" onFiles={(files) => void receive(files, "puzzles")}>
            Lichess’s CSV, PGN, EPD or JSON Lines. The first {counted(MOST_IN_A_FILE, "puzzle")} are taken.
          </FileDrop>
          <Backup />
        </>
      )}
    </div>
  );
}
