import type { Annotated } from "tactica/records";
import { type Color, sideName } from "../chess/position";
import { VERDICTS } from "../line/Verdict";
import { errorsOf } from "./marks";
import { playerOf, tagOf } from "./tags";

const ERRORS = ["inaccuracy", "mistake", "blunder"] as const;
const HEADINGS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Each side's accuracy and errors. A count goes to the next of its moves. */
export function Sides({ game, ply, onPly }: { game: Annotated; ply: number; onPly: (ply: number) => void }) {
  function count(side: Color, verdict: (typeof ERRORS)[number]) {
    const errors = errorsOf(game, side, verdict);
    const next = errors.find((move) => move.ply >= ply) ?? errors[0];
    if (!next) return <span class="muted">0</span>;
    const label = `${errors.length}: next ${verdict} by ${sideName(side)}`;
    return (
      <button class="move" aria-label={label} title={label} onClick={() => onPly(next.ply + 1)}>
        {errors.length}
      </button>
    );
  }

  return (
    <table class="sides">
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Accuracy</th>
          {ERRORS.map((verdict) => (
            <th scope="col">
              <abbr title={VERDICTS[verdict].name}>{HEADINGS[verdict]}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(["white", "black"] as const).map((side) => {
          const [tag, accuracy] = [side === "white" ? ("White" as const) : ("Black" as const), game.accuracy[side]];
          return (
            <tr>
              <th scope="row">
                <i class={`disc ${side}`} /> <bdi>{playerOf(game.source, tag)}</bdi>{" "}
                <span class="muted">{tagOf(game.source, `${tag}Elo`)}</span>
              </th>
              <td class="accuracy">{accuracy === undefined ? "–" : `${Math.round(accuracy)}%`}</td>
              {ERRORS.map((verdict) => (
                <td>{count(side, verdict)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
