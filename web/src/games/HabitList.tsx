import { useCallback, useMemo } from "preact/hooks";
import { Habits } from "../annotated/Habits";
import { Notice } from "../ui/Notice";
import { useAnswer } from "../worker/answer";
import { ask } from "../worker/client";
import type { Played } from "./players";
import { viewHref } from "./view";

/** The player's habits, each with the way to its moves. */
export function HabitList({ played, player }: { played: Played[]; player: string }) {
  const games = useMemo(
    () =>
      played.flatMap(({ game: { id }, review }) =>
        review?.annotated
          ? { game: review.annotated, addressOf: (ply: number) => viewHref({ player, game: id, ply }) }
          : [],
      ),
    [played, player],
  );
  const answer = useAnswer(
    useCallback((signal: AbortSignal) => ask("habits", [games.map(({ game }) => game)], { signal }), [games]),
  );
  if (games.length === 0) return <p class="notice">No game is annotated yet.</p>;
  if (answer?.error) return <Notice tone="bad" text={`The habits cannot be worked out: ${answer.error}`} />;
  return answer?.value ? <Habits habits={answer.value} games={games} /> : <progress aria-label="Habits" />;
}
