import { opposite } from "chessops/util";
import type { Threats } from "tactica/records";
import { type Color, sideName, turnOf } from "../chess/position";
import type { Told } from "../line/line";
import type { Preview } from "../line/preview";
import { LineRow } from "../line/Verdict";

interface Props {
  threats: Threats;
  lines: Map<Told["record"], Told>;
  /** The first move of the tactic that is told already. */
  toldMove?: string;
  preview: Preview;
}

/** What each side threatens, and the men that hang or are pinned. */
export function ThreatList({ threats, lines, toldMove, preview }: Props) {
  const turn = turnOf(threats.fen);
  const waiting = opposite(turn);

  function list(color: Color, heading: string) {
    const shown = threats[color].threats.filter(({ line }) => line.moves[0] !== toldMove);
    return (
      shown.length > 0 && (
        <div>
          <h3>{heading}</h3>
          {shown.map(({ text, line }) => {
            const told = lines.get(line);
            return (
              <div class="threat">
                <p>{text}</p>
                {told && <LineRow label="Show" told={told} preview={preview} />}
              </div>
            );
          })}
        </div>
      )
    );
  }

  function men(color: Color) {
    const { hanging, pinned, poisoned } = threats[color];
    const remarks = [...hanging, ...pinned, ...poisoned];
    return (
      remarks.length > 0 && (
        <div>
          <h3>{sideName(color)}'s men</h3>
          <ul>
            {remarks.map(({ text }) => (
              <li>{text}</li>
            ))}
          </ul>
        </div>
      )
    );
  }

  const calm = threats[turn].in_check
    ? `${sideName(turn)} is in check.`
    : `No threat by ${sideName(waiting)} was found.`;
  return (
    <section class="card stack tight threats" aria-label="Threats">
      <h2>Threats</h2>
      {list(waiting, `${sideName(waiting)} threatens`) || <p>{calm}</p>}
      {list(turn, `${sideName(turn)} can ${toldMove ? "also " : ""}win something`)}
      {men(turn)}
      {men(waiting)}
      {threats.note && <p class="muted">{threats.note}</p>}
    </section>
  );
}
