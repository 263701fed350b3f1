import "./annotated.css";
import type { Annotated, Habits as Counted } from "tactica/records";
import { numbered, play } from "../chess/frames";
import { counted } from "../ui/words";
import { isCounted } from "./marks";
import { dateOf, opponentOf } from "./tags";

type Habit = Counted["habits"][number];

const TRENDS = {
  better: { name: "Getting better", tone: "good" },
  worse: { name: "Getting worse", tone: "bad" },
  steady: { name: "No change", tone: "" },
};

const PARTS: Record<string, string> = {
  opening: "Opening",
  middlegame: "Middlegame",
  endgame: "Endgame",
  white: "As White",
  black: "As Black",
  ample: "With time",
  short: "Short of time",
  earlier: "Earlier games",
  later: "Later games",
};

const groupsOf = (habit: Habit) =>
  [habit.phases, habit.colors, habit.clock, habit.periods].flatMap((group) =>
    group ? [Object.entries<Habit["colors"]["white"]>({ ...group }).filter(([, { moves }]) => moves > 0)] : [],
  );

/**
 * Where the errors of a habit were made, with bars that are full at the rate `most`. These are counts, and only the
 * habit's own text draws conclusions.
 */
function Splits({ habit, most }: { habit: Habit; most: number }) {
  const order = Object.keys(PARTS);
  return (
    <table class="splits">
      {groupsOf(habit).map((group) => (
        <tbody>
          {group
            .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
            .map(([part, { count, moves }]) => (
              <tr>
                <th scope="row">{PARTS[part] ?? part}</th>
                <td class="rate">
                  <i style={{ width: `${(100 * count) / moves / most}%` }} />
                </td>
                <td>
                  {count} in {counted(moves, "move")}
                </td>
              </tr>
            ))}
        </tbody>
      ))}
    </table>
  );
}

/** A game of the player's, and the address of its board after so many moves. */
export interface Linked {
  game: Annotated;
  addressOf: (ply: number) => string;
}

/** The moves that a habit counts, each a link to its place in its game. */
function Errors({ habit, games }: { habit: Habit["habit"]; games: Linked[] }) {
  const links = games.flatMap(({ game: { fen, moves, side, source }, addressOf }) =>
    moves
      .filter((move) => move.habit === habit && move.color === side && isCounted(move))
      .map(({ ply, played, glyph, color }) => (
        <li>
          <a href={addressOf(ply + 1)}>
            <strong>{numbered(play(moves[ply - 1]?.fen ?? fen, played).move) + (glyph ?? "")}</strong>{" "}
            <bdi>{opponentOf(source, color)}</bdi> <span class="muted">{dateOf(source)}</span>
          </a>
        </li>
      )),
  );
  if (links.length === 0) return null;
  return (
    <details class="no-print">
      <summary>See the moves</summary>
      <ul class="habit-moves">{links}</ul>
    </details>
  );
}

/** How a player's errors come about. */
export function Habits({ habits, games }: { habits: Counted; games: Linked[] }) {
  const shares = habits.habits.flatMap(groupsOf).flat();
  const most = Math.max(...shares.map(([, { count, moves }]) => count / moves));
  return (
    <section class="stack" aria-label="Habits">
      <p>{habits.summary}</p>
      <ol class="habits">
        {habits.habits.map((habit) => {
          const trend = habit.trend && TRENDS[habit.trend];
          return (
            <li key={habit.habit} class="card stack tight">
              <div class="row spread">
                <h2>{habit.name}</h2>
                {trend && <span class={`badge ${trend.tone}`}>{trend.name}</span>}
              </div>
              <p>
                <strong>{counted(habit.count, "error")}</strong>, {habit.cost.toFixed(1)} points lost. {habit.text}
              </p>
              <Splits habit={habit} most={most} />
              <Errors habit={habit.habit} games={games} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}
