import { useCallback } from "preact/hooks";
import type { Moment } from "tactica/records";
import { Habits } from "../annotated/Habits";
import { Notice } from "../ui/Notice";
import { useAnswer } from "../worker/answer";
import { ask } from "../worker/client";
import type { Played } from "./players";
import { chosen, viewHref } from "./view";

/** The player's habits, each with the way to its moments. */
export function HabitList({ played, moments, player }: { played: Played[]; moments: Moment[]; player: string }) {
  const answer = useAnswer(
    useCallback(
      (signal: AbortSignal) => ask("habits", [played.flatMap(({ review }) => review?.annotated ?? [])], { signal }),
      [played],
    ),
  );
  if (!played.some(({ review }) => review?.annotated)) return <p class="notice">No game is annotated yet.</p>;
  if (answer?.error) return <Notice tone="bad" text={`The habits cannot be worked out: ${answer.error}`} />;
  if (!answer?.value) return <progress aria-label="Habits" />;
  return (
    <Habits
      habits={answer.value}
      more={({ habit }) =>
        chosen(moments, { habit }).length > 0 && (
          <a class="button no-print" href={viewHref({ player, habit })}>
            See the positions
          </a>
        )
      }
    />
  );
}
