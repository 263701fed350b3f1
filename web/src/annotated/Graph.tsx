import type { Annotated } from "tactica/records";
import { scoreText } from "../chess/score";
import { capitalised } from "../ui/words";
import { markOf } from "./marks";

interface Props {
  game: Annotated;
  /** How many moves are played on the board. */
  ply: number;
  onPly: (ply: number) => void;
}

/** A won game stops short of the edge, so that its marks are whole. */
const heightOf = (chances: number) => 50 - 44 * chances;

/** The percentage of a phone's graph that the name of a phase takes. */
const NAME_WIDTH = 20;

const placeOf = ({ moves }: Annotated, ply: number) => (100 * ply) / Math.max(1, moves.length);

export function Curve({ game }: { game: Annotated }) {
  const points = game.moves.map(({ chances }, index) => `${placeOf(game, index + 1)},${heightOf(chances)}`);
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,100 0,${heightOf(game.moves[0]?.chances ?? 0)} ${points.join(" ")} 100,100`} />
      <path d="M0 50H100" />
    </svg>
  );
}

/** White's winning chances through a game. A click or a drag goes to that move. */
export function Graph({ game, ply, onPly }: Props) {
  const { moves, phases } = game;
  const leftOf = (at: number) => placeOf(game, at);
  const shown = moves[ply - 1];

  function onPointer(event: PointerEvent) {
    // A finger chooses when it lifts or slides along, so that it can scroll the page from here.
    const isChoice = event.type === "pointerup" || (event.buttons === 1 && event.type === "pointermove");
    if (!isChoice || event.button > 0) return;
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const next = Math.round((moves.length * (event.clientX - left)) / width);
    if (next !== ply) onPly(Math.max(0, Math.min(moves.length, next)));
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label="Graph of the score"
      aria-valuemin={0}
      aria-valuemax={moves.length}
      aria-valuenow={ply}
      aria-valuetext={shown ? `After ${shown.played_san}, ${scoreText(shown.eval)} for White` : "Start"}
      onPointerMove={onPointer}
      onPointerUp={onPointer}
    >
      <Curve game={game} />
      {Object.entries(phases).map(([name, at]) => {
        const next = name === "middlegame" ? phases.endgame : undefined;
        // A name stands where the curve is not, and only where it has room.
        const hasRoom = leftOf((next ?? moves.length) - at) > NAME_WIDTH;
        const place = (moves[at]?.chances ?? 0) > 0 ? "phase low" : "phase";
        return (
          at > 0 && (
            <i class={place} style={{ left: `${leftOf(at)}%` }} data-name={hasRoom ? capitalised(name) : undefined} />
          )
        );
      })}
      <i class="here" style={{ left: `${leftOf(ply)}%` }} />
      {moves.map((move, index) => {
        const tone = markOf(move)?.tone;
        const place = { left: `${leftOf(index + 1)}%`, top: `${heightOf(move.chances)}%` };
        return tone && <i class={`dot ${tone}${index === game.turning_point ? " turning" : ""}`} style={place} />;
      })}
    </div>
  );
}
