import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Moment, outcomeOf } from "tactica/records";
import { factsOf, playersOf, resultOf } from "../annotated/tags";
import type { Frame } from "../chess/frames";
import { Glossary } from "../line/Glossary";
import { usePageKeys } from "../line/keys";
import { sideOf } from "../line/moment";
import { MomentViewer } from "../line/MomentViewer";
import { nameOf } from "../names";
import { type Study, afterMoves, positionHref } from "../position/address";
import { navigate } from "../shell/route";
import { Icon, IconButton } from "../ui/Icon";
import { Title } from "./MomentCard";
import { framesOf } from "./pgn";
import { type View, viewHref } from "./view";

interface Props {
  moment: Moment;
  /** The moments that the filters let through. */
  among: Moment[];
  pgn?: string;
  view: View;
}

function studyOf(moment: Moment, game?: Frame[]): Study {
  const { setup, fen, ply } = moment;
  const side = sideOf(moment);
  if (game?.[0]) return { fen: game[0].fen, moves: game.flatMap(({ move }) => move?.uci ?? []), ply, side };
  return setup ? { fen: setup.fen, moves: [setup.move], ply: 1, side } : { fen, moves: [], ply: 0, side };
}

/** One moment on a large board, in its game. A move that is tried there goes to the Position screen for its verdict. */
export function MomentPage({ moment, among, pgn, view }: Props) {
  const game = useMemo(() => (pgn ? framesOf(pgn) : undefined), [pgn]);
  const study = studyOf(moment, game);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  const index = among.indexOf(moment);
  const to = (next?: Moment) => next && (() => navigate(viewHref({ ...view, moment: next.id }), { replace: true }));
  const [previous, next] = [to(among[index - 1]), to(among[index + 1])];
  usePageKeys({ k: previous, j: next });

  const ply = moment.ply + Number(outcomeOf(moment) !== "allowed");
  const facts = [resultOf(moment.source), ...factsOf(moment.source)];
  const header = (
    <>
      <nav class="row spread moment-nav no-print" aria-label="Moments">
        <a class="button quiet" href={viewHref({ ...view, moment: undefined })}>
          <Icon name="back" /> All moments
        </a>
        {index >= 0 && (
          <span class="row">
            <IconButton icon="up" label="Previous moment" onClick={previous} />
            <span class="muted">
              {index + 1} of {among.length}
            </span>
            <IconButton icon="down" label="Next moment" onClick={next} />
          </span>
        )}
      </nav>
      <div aria-live="polite">
        <h1 ref={heading} tabIndex={-1}>
          <Title moment={moment} />
        </h1>
        <p class="muted">{[playersOf(moment.source), ...facts].filter(Boolean).join(" · ")}</p>
      </div>
    </>
  );
  return (
    <MomentViewer
      moment={moment}
      game={game}
      nameOf={nameOf}
      onMove={(uci, path) => navigate(positionHref(afterMoves(study, path, uci)))}
      header={header}
      footer={() => (
        <div class="no-print">
          <a class="button" href={viewHref({ player: view.player, game: moment.game, ply })}>
            See it in the game
          </a>
          <Glossary />
          <p class="try">
            Try a move on the board to have it judged, or <a href={positionHref(study)}>analyse this position</a>.
          </p>
        </div>
      )}
    />
  );
}
