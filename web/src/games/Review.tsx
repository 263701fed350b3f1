import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Glossary } from "../line/Glossary";
import { href } from "../shell/route";
import { useSaved } from "../store";
import { useWatched } from "../ui/watched";
import { MomentList } from "./MomentList";
import { MomentPage } from "./MomentPage";
import { Progress } from "./Progress";
import { reviewing } from "./reviewing";
import { PICKER, type View, chosen } from "./view";
import { Weaknesses } from "./Weaknesses";

interface Props {
  view: View;
  total?: number;
  /** Shown under the list of moments. */
  children: ComponentChildren;
}

function Empty({ player, isReviewed }: { player: string; isReviewed: boolean }) {
  const isRunning = useWatched(reviewing).player === player;
  if (isRunning) return <>Looking for the first moment…</>;
  return <>{isReviewed ? "No tactic was found, missed or allowed in these games." : "No game is reviewed yet."}</>;
}

/** One player's review: the weaknesses and the moments, or the one moment that is open. */
export function Review({ view, total, children }: Props) {
  const { player } = view;
  const saved = useSaved();
  const reviews = useMemo(
    () => saved.reviews.filter((review) => review.player === player).sort((a, b) => a.at - b.at),
    [saved.reviews, player],
  );
  const moments = useMemo(() => reviews.flatMap((review) => review.moments), [reviews]);
  const left = useRef<string>(undefined);

  const open = moments.find(({ id }) => id === view.moment);
  if (open) {
    left.current = open.id;
    const pgn = saved.games.find(({ id }) => id === open.game)?.pgn;
    return <MomentPage moment={open} among={chosen(moments, view)} pgn={pgn} view={view} />;
  }
  return (
    <div class="stack review">
      <div class="stack tight">
        <div class="row spread">
          <h1>
            <bdi>{player || "Both sides"}</bdi>
          </h1>
          <div class="row no-print">
            <a class="button" href={PICKER}>
              Change player
            </a>
            {chosen(moments, { kind: "missed" }).length > 0 && (
              <a class="button primary" href={href("training")}>
                Train my misses
              </a>
            )}
          </div>
        </div>
        <Progress player={player} reviews={reviews} total={total} />
      </div>
      {view.moment && <p class="notice warn">That moment is not among the reviews that this browser has saved.</p>}
      {player && <Weaknesses moments={moments} view={view} />}
      <MomentList
        moments={moments}
        view={{ ...view, moment: undefined }}
        left={left.current}
        none={<Empty player={player} isReviewed={reviews.length > 0} />}
      />
      <Glossary />
      {children}
    </div>
  );
}
