import { MoveList, Moves } from "../line/Moves";
import { type Opened, type Study, toPly, toStep } from "./address";

interface Props {
  opened: Opened;
  go: (study: Study) => void;
}

/** The moves that were tried off the game. */
export function Tried({ opened: { study, branch, frame }, go }: Props) {
  const fork = study.fork ?? study.ply;
  if (!study.tried?.length) return null;
  return (
    <p class="variation">
      <span class="label">Tried</span>
      <Moves path={branch} from={fork + 1} cursor={{ frame, go: ({ at }) => go(toStep(study, at - fork)) }} />
    </p>
  );
}

/** The moves of the game, and any that were tried off it. Each goes to its position. */
export function GameMoves({ opened, go }: Props) {
  const { study, game, branch, frame } = opened;
  if (game.length === 1 && branch.length === 1) return null;
  return (
    <section aria-label="Moves">
      <MoveList path={game} cursor={{ frame, go: ({ at }) => go(toPly(study, at)) }} />
      <Tried opened={opened} go={go} />
    </section>
  );
}
