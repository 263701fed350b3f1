import { type Moment, outcomeOf } from "tactica/records";
import { dateOf, playersOf } from "../annotated/tags";
import { Diagram } from "../board/Diagram";
import { PASS, numbered, play } from "../chess/frames";
import { TONES, arrowsOf, sideOf } from "../line/moment";
import { nameOf } from "../names";
import { capitalised } from "../ui/words";

export function Title({ moment }: { moment: Moment }) {
  const kind = outcomeOf(moment);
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
  if (outcomeOf(moment) === "allowed" && setup)
    return `${numbered(play(setup.fen, setup.move).move)} allowed ${tactic.san}`;
  if (spoilt) return `${numbered(made)}, but then ${spoilt.played_san}`;
  if (played === PASS) return `The game ended before ${numbered(tactic)}`;
  if (tactic.uci !== made.uci && outcomeOf(moment) === "found")
    return `${numbered(made)} does as well as ${tactic.san}`;
  return tactic.uci === made.uci ? numbered(made) : `${numbered(made)} instead of ${tactic.san}`;
}

export function MomentCard({ moment, address }: { moment: Moment; address: string }) {
  return (
    <li>
      <a class="card moment" href={address}>
        <div aria-hidden="true">
          <Diagram fen={moment.fen} orientation={sideOf(moment)} drawing={arrowsOf(moment)} />
        </div>
        <div>
          <h3>
            <Title moment={moment} />
          </h3>
          <p>{gist(moment)}</p>
          <p class="muted">{playersOf(moment.source)}</p>
          <p class="muted">{dateOf(moment.source)}</p>
        </div>
      </a>
    </li>
  );
}
