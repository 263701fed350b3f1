import { type SavedReview, store } from "../store";
import { useWatched } from "../ui/watched";
import { counted } from "../ui/words";
import { engineStatus } from "../worker/channel";
import { BUILT_IN } from "../worker/messages";
import { Problems } from "./Problems";
import { reviewing, startReview, stopReview } from "./reviewing";

interface Props {
  player: string;
  reviews: SavedReview[];
  /** How many games the player has, once that is known. */
  total?: number;
}

/** How far the review is, what scored it, and the way to stop it or to go on. */
export function Progress({ player, reviews, total }: Props) {
  const run = useWatched(reviewing);
  const stockfish = useWatched(engineStatus)?.stockfish;
  const isRunning = run.player === player;
  const done = reviews.length;
  const isUnfinished = total !== undefined && done < total;
  const engines = [...new Set(reviews.map(({ engine }) => (engine === BUILT_IN ? `the ${engine}` : engine)))];
  const rough = reviews.filter(({ engine }) => engine === BUILT_IN);
  const count = isUnfinished ? `${done} of ${counted(total, "game")}` : counted(done, "game");

  function again() {
    void store.remove({ reviews: rough.map(({ id }) => id) });
    startReview(player);
  }

  return (
    <>
      <div class="working">
        {isRunning && <progress class="no-print" aria-label="Review" max={total} value={total && done + run.share} />}
        <span class="muted">
          {count} reviewed{engines.length > 0 && `, scored by ${engines.join(" and ")}`}.
        </span>
        {isRunning || isUnfinished ? (
          <button class="no-print" onClick={() => (isRunning ? stopReview() : startReview(player))}>
            {isRunning ? "Stop" : "Go on"}
          </button>
        ) : (
          stockfish &&
          rough.length > 0 && (
            <button class="no-print" onClick={again}>
              Review with Stockfish
            </button>
          )
        )}
      </div>
      <span class="unseen" role="status">
        {isRunning ? "The review is under way." : isUnfinished ? "The review is stopped." : "The review is finished."}
      </span>
      <Problems problems={run.problems} />
    </>
  );
}
