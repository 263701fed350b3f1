import "./games.css";
import { useCallback } from "preact/hooks";
import { href, navigate, useRoute } from "../shell/route";
import { recall, remember } from "../shell/settings";
import { Backup, store, useSaved } from "../store";
import { counted } from "../ui/words";
import { useAnswer } from "../worker/answer";
import { work } from "../worker/client";
import { AddFiles, Reading } from "./AddFiles";
import { useAdding } from "./adding";
import { Picker } from "./Picker";
import { Problems } from "./Problems";
import { Review } from "./Review";
import { startReview, stopReview } from "./reviewing";
import { PICKER, viewHref, viewOf } from "./view";

function pick(player: string) {
  remember("player", player);
  startReview(player);
  navigate(viewHref({ player }));
}

function removeAll() {
  const { games, reviews } = store.state;
  if (!confirm(`Remove ${counted(games.length, "game")} and all reviews from this browser?`)) return;
  stopReview();
  remember("player", undefined);
  void store.remove({ games: games.map(({ id }) => id), reviews: reviews.map(({ id }) => id) });
  navigate(href("games"));
}

/** The screen "My games". */
export function Games() {
  const { params } = useRoute();
  const { isLoaded, games, reviews } = useSaved();
  const player = params.has("pick") ? undefined : (params.get("player") ?? recall("player") ?? reviews.at(-1)?.player);
  const census = useAnswer(
    useCallback(
      async (signal: AbortSignal) => (games.length > 0 ? work("playersOf", [games], { signal }) : []),
      [games],
    ),
  );
  const players = census?.isStale ? undefined : census?.value;
  const adding = useAdding((names) => (player && names.includes(player) ? pick(player) : navigate(PICKER)));
  const { outcome } = adding;

  const more = (
    <section class="stack no-print" aria-label="Saved games">
      <AddFiles label="Add another PGN file" adding={adding} />
      <div class="row spread">
        <Backup />
        <button class="quiet" onClick={removeAll}>
          Remove all games
        </button>
      </div>
    </section>
  );

  function body() {
    if (games.length === 0) {
      return (
        <div class="stack narrow">
          <h1>Which tactics do you miss?</h1>
          <p>Tactica goes through your games, and shows each tactic that you found, missed or allowed.</p>
          <AddFiles label="Add a PGN file" adding={adding} />
          <p class="muted">Lichess exports your games from your profile, and Chess.com from your archive of games.</p>
          <Backup />
        </div>
      );
    }
    const total = player ? players?.find(({ name }) => name === player)?.games : games.length;
    const isKnown = !players || total !== undefined || reviews.some((review) => review.player === player);
    if (player !== undefined && isKnown) {
      return (
        <Review key={player} view={viewOf(params, player)} total={total}>
          {more}
        </Review>
      );
    }
    return (
      <>
        {players ? <Picker players={players} games={games.length} onPick={pick} /> : <progress aria-label="Reading" />}
        <div class="narrow">{more}</div>
      </>
    );
  }

  if (!isLoaded) return null;
  return (
    <div class="stack">
      <Reading adding={adding} />
      <Problems problems={outcome?.problems ?? []} onDismiss={adding.dismiss} />
      <Problems problems={census?.error ? [census.error] : []} />
      {outcome?.message && (
        <p class="notice no-print" role="status">
          {outcome.message}
        </p>
      )}
      {body()}
    </div>
  );
}
