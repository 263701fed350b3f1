import { useLayoutEffect, useRef } from "preact/hooks";
import type { Place } from "../line/cursor";
import { Moves } from "../line/Moves";
import type { Opened, Study } from "./address";

/** The moves of the game, and any that were tried off it. Each goes to its position. */
export function GameMoves({ opened, go }: { opened: Opened; go: (study: Study) => void }) {
  const { study, game, path, frame } = opened;
  const { ply, tried = [] } = study;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (current) list.current?.scrollTo(0, current.offsetTop - current.offsetHeight);
  }, [frame]);

  if (game.length === 1 && tried.length === 0) return null;
  const toGame = ({ at }: Place) => go({ ...study, ply: at, tried: [] });
  const toTried = ({ at }: Place) => go({ ...study, tried: tried.slice(0, at - ply) });
  return (
    <section aria-label="Moves">
      <div class="game-moves" ref={list}>
        <Moves path={game} from={1} cursor={{ frame, go: toGame }} />
      </div>
      {tried.length > 0 && (
        <p class="variation">
          <span class="label">Tried</span>
          <Moves path={path} from={ply + 1} cursor={{ frame, go: toTried }} />
        </p>
      )}
    </section>
  );
}
