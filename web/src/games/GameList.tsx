import { GameRow } from "../annotated/GameRow";
import { usePaging } from "../ui/paging";
import type { Played } from "./players";
import { viewHref } from "./view";

/** A player's games, the latest first. `left` is the id of the one that was last open. */
export function GameList({ played, player, left }: { played: Played[]; player: string; left?: string }) {
  const { shown, list, more } = usePaging(
    played,
    played.findIndex(({ game }) => game.id === left),
  );
  return (
    <section class="stack" aria-label="Games">
      <ul class="game-list" ref={list}>
        {shown.map(({ game: { id }, tags, side, review }) => (
          <GameRow key={id} tags={tags} game={review?.annotated} side={side} address={viewHref({ player, game: id })} />
        ))}
      </ul>
      {more}
    </section>
  );
}
