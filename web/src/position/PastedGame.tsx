import { opposite } from "chessops/util";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Annotated } from "tactica/records";
import { GameHead } from "../annotated/GameHead";
import { GameViewer, openingPly } from "../annotated/GameViewer";
import type { Frame } from "../chess/frames";
import type { Color } from "../chess/position";
import { Annotating } from "../games/Annotating";
import { useFirstLook } from "../games/firstLook";
import { pgnOf, tagsOf } from "../games/pgn";
import { nameOf } from "../names";
import { navigate, useRoute } from "../shell/route";
import { refuter } from "../training/judging";
import { useAnswer } from "../worker/answer";
import { work } from "../worker/client";
import { Actions } from "./Actions";
import { type Opened, afterMoves, positionHref, toPly } from "./address";
import { Tried } from "./GameMoves";
import { Paste } from "./Paste";
import { pastedGame } from "./pasted";
import { stepTo, useMirror } from "./stepping";

/** The last game that was annotated, so that a move tried off it does not cost the annotation. */
let last: { pgn: string; annotated: Annotated } | undefined;

/** The game as it was pasted, or if only its address is at hand, its bare moves. */
function textOf({ study: { fen, moves }, game }: Opened): string {
  const kept = pastedGame.value;
  if (kept?.fen === fen && kept.moves.join() === moves.join()) return kept.pgn;
  return pgnOf({ tags: {}, white: "White", black: "Black", fen, san: game.flatMap(({ move }) => move?.san ?? []) });
}

/** A game that is not among the saved ones, annotated as they are. */
export function PastedGame({ open, side }: { open: Opened; side: Color }) {
  const { params } = useRoute();
  const study = { ...open.study, side };
  const pgn = useMemo(() => textOf(open), [open]);
  const [share, setShare] = useState(0);
  const answer = useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        if (last?.pgn !== pgn) last = { pgn, ...(await work("review", [{ pgn }], { signal, onNews: setShare })) };
      },
      [pgn],
    ),
  );
  const full = last?.pgn === pgn ? last.annotated : undefined;
  const firstLook = useFirstLook(!full, pgn);
  const game = full ?? firstLook;
  const ply = params.has("ply") ? study.ply : openingPly(open.game, game);
  const here = params.has("ply") ? study : toPly(study, ply);
  const frame = open.game[ply] ?? open.frame;
  const [line, setLine] = useState<Frame[]>();
  useMirror(here, line);

  const play = (path: Frame[], ...moves: string[]) => navigate(positionHref(afterMoves(here, path, ...moves)));
  return (
    <GameViewer
      frames={open.game}
      game={game}
      pending={
        !full && <Annotating share={share} error={answer?.isStale ? undefined : answer?.error} isSecond={!!firstLook} />
      }
      ply={ply}
      onPly={(next) => stepTo(toPly(study, next))}
      side={side}
      onFlip={() => stepTo({ ...here, side: opposite(side) })}
      nameOf={nameOf}
      refuter={refuter}
      onMove={(uci, path) => play(path, uci)}
      onLine={setLine}
      header={
        <>
          <Paste
            fen={(line?.at(-1) ?? frame).fen}
            onMoves={(...moves) => play(line ?? open.game.slice(0, ply + 1), ...moves)}
          />
          <GameHead tags={tagsOf(pgn)} />
          <Tried opened={open} go={(next) => stepTo({ ...next, side })} />
        </>
      }
    >
      <Actions fen={(line?.at(-1) ?? frame).fen} onEdit={() => navigate(positionHref({ ...here, edit: frame.fen }))} />
    </GameViewer>
  );
}
