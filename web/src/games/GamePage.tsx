import { opposite } from "chessops/util";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GameHead } from "../annotated/GameHead";
import { GameViewer, openingPly } from "../annotated/GameViewer";
import { framesOfGame } from "../annotated/marks";
import { playersOf } from "../annotated/tags";
import { nameOf } from "../names";
import { type Study, afterMoves, positionHref } from "../position/address";
import { navigate } from "../shell/route";
import { refuter } from "../training/judging";
import { Icon, IconButton } from "../ui/Icon";
import { Remove } from "../ui/Remove";
import { useWatched } from "../ui/watched";
import { Annotating } from "./Annotating";
import { useFirstLook } from "./firstLook";
import { framesOf } from "./pgn";
import { type Played, nameIn } from "./players";
import { removeGame } from "./removing";
import { progress, reviewFirst, wish } from "./reviewing";
import { type View, viewHref } from "./view";

function Pending({ id, player, isSecond }: { id: string; player: string; isSecond: boolean }) {
  const { game, share, problems } = useWatched(progress);
  const isWanted = useWatched(wish)?.first === id;
  useEffect(() => reviewFirst(player, id), [player, id]);
  if (isWanted || problems[id])
    return <Annotating share={game === id ? share : 0} error={problems[id]} isSecond={isSecond} />;
  return <button onClick={() => reviewFirst(player, id)}>Annotate this game</button>;
}

/** One saved game. A move that is tried on its board goes to the Position screen for its verdict. */
export function GamePage({ played, among, view }: { played: Played; among: Played[]; view: View }) {
  const { player } = view;
  const { id, pgn } = played.game;
  const saved = played.review?.annotated;
  const firstLook = useFirstLook(!saved, pgn, nameIn(played));
  const game = saved ?? firstLook;
  const frames = useMemo(() => (game ? framesOfGame(game) : framesOf(pgn)), [game, pgn]);
  const ply = Math.min(view.ply ?? openingPly(frames, game), frames.length - 1);
  const [side, setSide] = useState(played.side ?? "white");
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  const study: Study = { fen: frames[0]?.fen ?? "", moves: frames.flatMap(({ move }) => move?.uci ?? []), ply, side };
  const index = among.indexOf(played);
  const to = (next?: Played) => next && (() => navigate(viewHref({ player, game: next.game.id }), { replace: true }));
  const list = viewHref({ player });

  function remove() {
    navigate(list, { replace: true });
    removeGame(id);
  }

  return (
    <div>
      <h1 class="unseen" tabIndex={-1} ref={heading}>
        The game {playersOf(played.tags)}
      </h1>
      <GameViewer
        frames={frames}
        game={game}
        pending={!saved && <Pending id={id} player={player} isSecond={!!firstLook} />}
        ply={ply}
        onPly={(next) => navigate(viewHref({ player, game: id, ply: next }), { replace: true })}
        side={side}
        onFlip={() => setSide(opposite(side))}
        nameOf={nameOf}
        refuter={refuter}
        onMove={(uci, path) => navigate(positionHref(afterMoves(study, path, uci)))}
        header={
          <GameHead tags={played.tags}>
            <nav class="game-nav no-print" aria-label="Games">
              <IconButton icon="up" label="Later game" onClick={to(among[index - 1])} />
              <IconButton icon="down" label="Earlier game" onClick={to(among[index + 1])} />
              <a class="button quiet" href={list} aria-label="All games" title="All games">
                <Icon name="list" />
              </a>
            </nav>
          </GameHead>
        }
      >
        <div class="row spread no-print">
          <a class="button quiet" href={positionHref(study)}>
            Analyse this position
          </a>
          <Remove label="Remove this game" question="Remove this game and its review?" onRemove={remove} />
        </div>
      </GameViewer>
    </div>
  );
}
