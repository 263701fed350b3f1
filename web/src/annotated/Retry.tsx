import { useCallback, useMemo } from "preact/hooks";
import type { Annotated } from "tactica/records";
import type { Frame } from "../chess/frames";
import { isSameMove } from "../chess/position";
import { type Refuter, answerOfError } from "../training/answers";
import type { Exercise } from "../training/exercise";
import { Solver } from "../training/Solver";
import { nextError } from "./marks";
import { playersOf } from "./tags";

interface Props {
  game: Annotated;
  frames: Frame[];
  /** The ply of the error. */
  ply: number;
  refuter: Refuter;
  nameOf: (key: string) => string;
  /** Goes to the next error of the same side, or with none back to the game. */
  onNext: (ply?: number) => void;
}

function exerciseOf({ moves, source }: Annotated, frames: Frame[], ply: number): Exercise | undefined {
  const [move, before, earlier, made] = [moves[ply], frames[ply], frames[ply - 1], frames[ply + 1]?.move];
  if (!move || !before || !made) return undefined;
  const setup = earlier && before.move && { fen: earlier.fen, move: before.move.uci };
  const better = move.better ?? { moves: [move.best], headline: [], motifs: [] };
  return {
    id: String(ply),
    record: { ...better, fen: before.fen, setup },
    question: { kind: "avoid", prompt: `Find a better move than ${made.san}.`, played: move.played },
    origin: playersOf(source),
    afterword: `The best move was ${move.best_san}.`,
  };
}

/** The position before an error, to be played again. Any sound move will do, and nothing is scored. */
export function Retry({ game, frames, ply, refuter, nameOf, onNext }: Props) {
  const exercise = useMemo(() => exerciseOf(game, frames, ply), [game, frames, ply]);
  const error = game.moves[ply];
  // The game's own move has its verdict already.
  const judge = useCallback<Refuter>(
    (fen, uci, ...rest) =>
      error && fen === exercise?.record.fen && isSameMove(fen, uci, error.played)
        ? Promise.resolve(answerOfError(error))
        : refuter(fen, uci, ...rest),
    [error, exercise, refuter],
  );
  const next = nextError(game, ply + 1, error?.color);
  if (!exercise) return null;
  return (
    <Solver
      key={ply}
      refuter={judge}
      nameOf={nameOf}
      exercise={exercise}
      isClean
      onResult={() => undefined}
      onward={next ? "Next error" : "Done"}
      onNext={() => onNext(next?.ply)}
    >
      <button class="quiet" onClick={() => onNext()}>
        Back to the game
      </button>
    </Solver>
  );
}
