import { opposite } from "chessops/util";
import type { ComponentChildren } from "preact";
import { ArrowKey } from "../board/ArrowKey";
import { Board } from "../board/Board";
import { type Drawing, arrowOf, drawingOf } from "../board/drawing";
import { type Color, INITIAL, sideName, turnOf } from "../chess/position";
import { usePageKeys } from "../line/keys";
import { pathOf, usePreview, waysAhead, waysOf } from "../line/preview";
import { Stepper, type Ways } from "../line/Stepper";
import { errorArrows } from "../line/Verdict";
import { navigate } from "../shell/route";
import { Stage } from "../ui/Stage";
import { Actions, Welcome } from "./Actions";
import { type Opened, type Study, afterMoves, positionHref, stepOf, toPly, toStep } from "./address";
import { type Analysis, useAnalysis } from "./analysis";
import { GameMoves } from "./GameMoves";
import { Paste } from "./Paste";
import { stepTo, useMirror } from "./stepping";
import { Words } from "./Words";

function waysInStudy(study: Study): Ways {
  const { moves, ply, tried = [] } = study;
  const step = stepOf(study);
  const inGame = (next: number) => () => stepTo(toPly(study, next));
  const inTried = (next: number) => () => stepTo(toStep(study, next));
  const back = step ? inTried(step - 1) : ply > 0 && inGame(ply - 1);
  const ahead =
    step === undefined
      ? ply < moves.length && { ArrowRight: inGame(ply + 1), End: inGame(moves.length) }
      : step < tried.length && { ArrowRight: inTried(step + 1), End: inTried(tried.length) };
  return { ...(back && { Home: inGame(0), ArrowLeft: back }), ...ahead };
}

/** After an error, what punishes it. Otherwise each threat against the side to move, and its own tactic. */
function arrowsOf({ judgement, best, threats }: Analysis, turn: Color): Drawing {
  const error = judgement?.refutation?.headline.length && errorArrows(judgement);
  if (error) return { arrows: error };
  const dangers = threats?.[opposite(turn)].threats.flatMap(({ line }) => line.moves[0] ?? []) ?? [];
  const tactic = best?.record.headline.length ? best.record.moves.slice(0, 1) : [];
  return {
    arrows: [
      ...dangers.map((move) => arrowOf(move, "threat", `${sideName(opposite(turn))} threatens`)),
      ...tactic.map((move) => arrowOf(move, "good", `${sideName(turn)}'s tactic`)),
    ],
  };
}

/** One position of a study, with the verdict on the last move, the tactic and the threats. */
export function Analysed({ open, side, children }: { open: Opened; side: Color; children?: ComponentChildren }) {
  const { path } = open;
  const study = { ...open.study, side };
  const isUntouched = study.fen === INITIAL && open.game.length === 1 && open.branch.length === 1;
  const analysis = useAnalysis(path, !isUntouched);
  const preview = usePreview(path);
  const { cursor } = preview;
  const frame = cursor?.frame ?? open.frame;
  useMirror(study, pathOf(preview));

  // Past the end of the game, the way on is the best line.
  const ways = waysOf(preview) ?? {
    ...(analysis.best && waysAhead(preview.cursorOf(analysis.best))),
    ...waysInStudy(study),
  };
  usePageKeys({ ...ways, Escape: cursor && preview.close });

  function onMoves(...moves: string[]) {
    preview.close();
    navigate(positionHref(afterMoves(study, pathOf(preview) ?? path, ...moves)));
  }

  const drawing = cursor ? preview.finding && drawingOf(preview.finding) : arrowsOf(analysis, turnOf(frame.fen));
  return (
    <Stage
      isPinned
      board={<Board fen={frame.fen} orientation={side} lastMove={frame.move?.uci} drawing={drawing} onMove={onMoves} />}
      controls={<Stepper frame={frame} ways={ways} onFlip={() => stepTo({ ...study, side: opposite(side) })} />}
      legend={<ArrowKey drawing={drawing} />}
    >
      <Paste fen={frame.fen} onMoves={onMoves} />
      {children}
      <GameMoves
        opened={open}
        go={(next) => {
          preview.close();
          stepTo({ ...next, side });
        }}
      />
      {isUntouched ? <Welcome /> : <Words frame={open.frame} analysis={analysis} preview={preview} />}
      <Actions fen={frame.fen} onEdit={() => navigate(positionHref({ ...study, edit: frame.fen }))} />
      <p class="print-only muted">{frame.fen}</p>
    </Stage>
  );
}
