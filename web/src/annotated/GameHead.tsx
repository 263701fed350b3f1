import type { ComponentChildren } from "preact";
import { type Tags, factsOf, playersOf, resultOf } from "./tags";

/** Who played a game, and when. `children` are the ways to other games. */
export function GameHead({ tags, children }: { tags: Tags; children?: ComponentChildren }) {
  return (
    <div class="game-head">
      <div>
        <h2>
          <bdi>{playersOf(tags)}</bdi>
        </h2>
        <p class="muted">{[resultOf(tags), ...factsOf(tags)].filter(Boolean).join(" · ")}</p>
      </div>
      {children}
    </div>
  );
}
