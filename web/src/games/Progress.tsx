import { errorsOf } from "../annotated/marks";
import { dateOf, playersOf } from "../annotated/tags";
import { navigate } from "../shell/route";
import { type Attempt, useSaved } from "../store";
import { Trend } from "../ui/Trend";
import { counted, dayOf } from "../ui/words";
import type { Played } from "./players";
import { viewHref } from "./view";

/** More would not be told apart on a phone. */
const MOST_POINTS = 200;

/** The attempts of each day on which there were any, the earliest first. */
function byDay(attempts: Attempt[]): [string, Attempt[]][] {
  const days = new Map<string, Attempt[]>();
  for (const attempt of attempts.toSorted((a, b) => a.at - b.at)) {
    const day = dayOf(attempt.at);
    days.set(day, [...(days.get(day) ?? []), attempt]);
  }
  return [...days].slice(-MOST_POINTS);
}

/** Accuracy and blunders from game to game, and training from day to day. */
export function Progress({ played, player }: { played: Played[]; player: string }) {
  const { attempts } = useSaved();
  const games = played
    .flatMap(({ game: { id }, tags, side, review }) => {
      const game = review?.annotated;
      const accuracy = side && game?.accuracy[side];
      if (!game || !side || accuracy === undefined) return [];
      const point = {
        when: dateOf(tags) ?? "No date",
        name: playersOf(tags),
        open: () => navigate(viewHref({ player, game: id })),
      };
      return { point, accuracy, blunders: errorsOf(game, side, "blunder").length };
    })
    .slice(0, MOST_POINTS)
    .reverse();
  const days = byDay(attempts).map(([when, tries]) => ({
    when,
    name: counted(tries.length, "exercise"),
    value: (100 * tries.filter(({ solved }) => solved).length) / tries.length,
  }));
  const percent = (value: number) => `${Math.round(value)}%`;
  return (
    <div class="trends">
      <Trend
        title="Accuracy"
        noun="game"
        points={games.map(({ point, accuracy }) => ({ ...point, value: accuracy }))}
        top={100}
        format={percent}
      />
      <Trend
        title="Blunders in a game"
        noun="game"
        points={games.map(({ point, blunders }) => ({ ...point, value: blunders }))}
        top={2 * Math.ceil(Math.max(2, ...games.map(({ blunders }) => blunders)) / 2)}
        format={(value) => String(Number(value.toFixed(1)))}
      />
      <Trend title="Exercises solved" noun="training day" points={days} top={100} format={percent} />
    </div>
  );
}
