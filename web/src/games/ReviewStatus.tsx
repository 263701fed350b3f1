import { Deliberate } from "../ui/Deliberate";
import { Notice } from "../ui/Notice";
import { useWatched } from "../ui/watched";
import { counted } from "../ui/words";
import { engineStatus } from "../worker/channel";
import { BUILT_IN } from "../worker/messages";
import type { Played } from "./players";
import { isPending, isRough, progress, startReview, stopReview, wish } from "./reviewing";

/** How far the review is, what scored it, and the way to stop it or to go on. */
export function ReviewStatus({ player, played }: { player: string; played: Played[] }) {
  const now = useWatched(wish);
  const { share, problems } = useWatched(progress);
  const stockfish = useWatched(engineStatus)?.stockfish;
  const isRunning = now?.player === player;
  const reviews = played.flatMap(({ review }) => review ?? []);
  const [total, pending, rough] = [played, played.filter(isPending), played.filter(isRough)].map((it) => it.length) as [
    number,
    number,
    number,
  ];
  const bare = reviews.filter(({ annotated }) => !annotated).length;
  const engines = [...new Set(reviews.map(({ engine }) => (engine === BUILT_IN ? `the ${engine}` : engine)))];
  const count = reviews.length < total ? `${reviews.length} of ${counted(total, "game")}` : counted(total, "game");
  const done = total - played.filter((it) => isPending(it) || (now?.isAgain && isRough(it))).length;
  const [problem, ...others] = played.flatMap((it) => (isPending(it) && problems[it.game.id]) || []);

  return (
    <>
      <div class="working">
        {isRunning && <progress class="no-print" aria-label="Review" max={total} value={done + share} />}
        <span class="muted">
          {count} reviewed{engines.length > 0 && `, scored by ${engines.join(" and ")}`}.
          {bare > 0 && ` Still without a graph: ${bare}.`}
        </span>
        {isRunning ? (
          <button key="stop" class="no-print" onClick={stopReview}>
            Stop
          </button>
        ) : pending > 0 ? (
          <Deliberate key="on" class="no-print" onClick={() => startReview(player)}>
            Go on
          </Deliberate>
        ) : (
          stockfish &&
          rough > 0 && (
            <Deliberate key="again" class="no-print" onClick={() => startReview(player, { isAgain: true })}>
              Review with Stockfish
            </Deliberate>
          )
        )}
      </div>
      <span class="unseen" role="status">
        {isRunning ? "The review is under way." : pending > 0 ? "The review is stopped." : "The review is finished."}
      </span>
      {problem && <Notice tone="bad" text={problem} remarks={others} />}
    </>
  );
}
