import type { Moment } from "tactica/records";
import { Diagram } from "../board/Diagram";
import { numbered, play } from "../chess/frames";
import { TONES, arrowsOf, kindOf, sideOf } from "../line/moment";
import { nameOf } from "../names";
import { capitalised } from "../ui/words";
import { dateOf, playersOf } from "./view";

export function Title({ moment }: { moment: Moment }) {
  const kind = kindOf(moment);
  return (
    <>
      {moment.headline.map(nameOf).join(" and ")} <span class={`badge ${TONES[kind]}`}>{capitalised(kind)}</span>
    </>
  );
}

/** The two moves of a moment in a few words. */
function gist(moment: Moment): string {
  const { fen, setup, played, moves, spoilt } = moment;
  const [tactic, made] = [play(fen, moves[0] ?? played).move, play(fen, played).move];
  if (kindOf(moment) === "allowed" && setup)
    return `${numbered(play(setup.fen, setup.move).move)} allowed ${tactic.san}`;
  if (spoilt) return `${numbered(made)}, but then ${spoilt.played_san}`;
  return tactic.uci === made.uci ? numbered(made) : `${numbered(made)} instead of ${tactic.san}`;
}

export function MomentCard({ moment, address }: { moment: Moment; address: string }) {
  return (
    <li>
      <a class="card moment" href={address} data-moment={moment.id}>
        <div aria-hidden="true">
          <Diagram fen={moment.fen} orientation={sideOf(moment)} drawing={arrowsOf(moment)} />
        </div>
        <div>
          <h3>
            <Title moment={moment} />
          </h3>
          <p>{gist(moment)}</p>
          <p class="muted">{playersOf(moment)}</p>
          <p class="muted">{dateOf(moment)}</p>
        </div>
      </a>
    </li>
  );
}
