import { useMemo } from "preact/hooks";
import { type Moment, type Score, outcomeOf } from "tactica/records";
import { Swatch } from "../board/ArrowKey";
import { type Frame, PASS } from "../chess/frames";
import { negated, scoreText } from "../chess/score";
import { sideName } from "../chess/position";
import type { Cursor } from "./cursor";
import { type Branch, type Line, branchOf } from "./line";
import { sideOf } from "./moment";
import { Moves } from "./Moves";

/** Enough of the game to see what came of the move. */
const PLIES_OF_THE_GAME = 4;

interface Row extends Branch {
  label: string;
  /** The arrow that stands for it on the board. */
  tone?: string;
  to?: number;
  score?: Score;
}

function rowsOf(moment: Moment, line: Line, game?: Frame[]): Row[] {
  const { scores, spoilt, safe } = moment;
  const from = line.start + 1;
  const tactic = { path: line.frames, from, to: from + 1 };
  const isOver = moment.played === PASS;
  const until = spoilt ? spoilt.ply + 2 : from + PLIES_OF_THE_GAME;
  const played = game ? { path: game, from, to: until } : branchOf(line, 0, [moment.played]);
  if (outcomeOf(moment) !== "allowed") {
    const tone = moment.played === moment.moves[0] ? undefined : outcomeOf(moment) === "found" ? "plain" : "bad";
    const spoiling = spoilt && game && { path: game, from: until - 1, to: until, score: spoilt.score };
    return [
      { label: "The tactic", tone: "good", ...tactic, score: scores?.best },
      ...(isOver
        ? []
        : [{ label: "Played", tone, ...played, ...(spoiling ? { to: until - 1 } : { score: scores?.played }) }]),
      ...(spoiling ? [{ label: "Spoilt by", tone: "bad", ...spoiling }] : []),
    ];
  }
  return [
    { label: "Played", tone: "bad", path: line.frames, from: line.start, to: from },
    { label: "It allows", tone: "threat", ...tactic, score: scores && negated(scores.best) },
    ...(safe ? [{ label: "Safe was", ...branchOf(line, -1, [safe]), score: scores && negated(scores.before) }] : []),
    ...(isOver ? [] : [{ label: "Game went", ...played, score: scores && negated(spoilt?.score ?? scores.played) }]),
  ];
}

/** The move that was played beside the one that wins, each with its score for the player under review. */
export function Comparison({
  moment,
  line,
  game,
  cursor,
}: {
  moment: Moment;
  line: Line;
  game?: Frame[];
  cursor: Cursor;
}) {
  const rows = useMemo(() => rowsOf(moment, line, game), [moment, line, game]);
  return (
    <table class="comparison">
      {moment.scores && <caption class="muted">Scores are in pawns, for {sideName(sideOf(moment))}.</caption>}
      <tbody>
        {rows.map(({ label, tone, score, ...moves }) => (
          <tr>
            <th scope="row">
              <Swatch tone={tone} />
              {label}
            </th>
            <td>
              <Moves {...moves} cursor={cursor} />
            </td>
            <td class="score">{score && scoreText(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
