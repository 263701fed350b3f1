import "./annotated.css";
import type { ComponentChildren } from "preact";
import type { Habits as Counted } from "tactica/records";
import { counted } from "../ui/words";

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

/** Where the errors of a habit were made. These are counts, and only the habit's own text draws conclusions. */
function Splits({ habit }: { habit: Habit }) {
  const groups = [habit.phases, habit.colors, habit.clock, habit.periods].flatMap((group) =>
    group ? [Object.entries<Habit["colors"]["white"]>({ ...group }).filter(([, { moves }]) => moves > 0)] : [],
  );
  const order = Object.keys(PARTS);
  const most = Math.max(...groups.flat().map(([, { count, moves }]) => count / moves));
  return (
    <table class="splits">
      {groups.map((group) => (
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

/** How a player's errors come about. `more` leads to those of one habit. */
export function Habits({ habits, more }: { habits: Counted; more?: (habit: Habit) => ComponentChildren }) {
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
              <Splits habit={habit} />
              {more?.(habit)}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
