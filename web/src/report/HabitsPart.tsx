import { Habits, type Linked } from "../annotated/Habits";
import { census } from "./data";

/** The habits of the player under review, if one was named. */
export function HabitsPart({ games = [] }: { games?: Linked[] }) {
  if (!census.habits) return null;
  return (
    <details class="chart card">
      <summary>Habits</summary>
      <Habits habits={census.habits} games={games} />
    </details>
  );
}
