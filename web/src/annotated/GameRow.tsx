import "./annotated.css";
import type { Annotated } from "tactica/records";
import type { Color } from "../chess/position";
import { Curve } from "./Graph";
import { type Tags, factsOf, opponentOf, playersOf, resultOf, tagOf } from "./tags";

interface Props {
  tags: Tags;
  game?: Annotated;
  /** The side of the player whose list it is. */
  side?: Color;
  address: string;
}

function Result({ tags, side }: Pick<Props, "tags" | "side">) {
  const result = tagOf(tags, "Result");
  if (!result) return null;
  if (!side) return <span class="badge">{resultOf(tags)}</span>;
  if (result === "1/2-1/2") return <span class="badge">Drawn</span>;
  const isWon = (result === "1-0") === (side === "white");
  return <span class={`badge ${isWon ? "good" : "bad"}`}>{isWon ? "Won" : "Lost"}</span>;
}

/** One game of a list: its players, how it went, and what decided it. */
export function GameRow({ tags, game, side, address }: Props) {
  const accuracies = (side ? [side] : (["white", "black"] as const)).flatMap((color) => game?.accuracy[color] ?? []);
  return (
    <li>
      <a class="card game-row" href={address}>
        <div>
          <h2>
            {side && <i class={`disc ${side}`} role="img" aria-label={`As ${side}, against`} />}{" "}
            <bdi>{side ? opponentOf(tags, side) : playersOf(tags)}</bdi> <Result tags={tags} side={side} />
          </h2>
          <p class="muted">{factsOf(tags).join(" · ")}</p>
        </div>
        <p class="verdict-line">{game?.summary ?? <span class="muted">Not annotated yet.</span>}</p>
        {game && (
          <div class="figures">
            <div class="graph">
              <Curve game={game} />
            </div>
            <span class="muted">Accuracy {accuracies.map((value) => `${Math.round(value)}%`).join(", ")}</span>
          </div>
        )}
      </a>
    </li>
  );
}
