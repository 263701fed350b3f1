import { opposite } from "chessops/util";
import type { Frame } from "../chess/frames";
import { positionOf, sideName } from "../chess/position";
import type { Preview } from "../line/preview";
import { Verdict } from "../line/Verdict";
import type { useAnalysis } from "./analysis";
import { Tactic } from "./Tactic";
import { ThreatList } from "./ThreatList";

function endOf(fen: string): string | undefined {
  const position = positionOf(fen);
  if (position.isCheckmate()) return `Checkmate. ${sideName(opposite(position.turn))} wins.`;
  if (position.isStalemate()) return "Stalemate. The game is drawn.";
  if (position.isInsufficientMaterial()) return "Neither side has enough to mate. The game is drawn.";
}

interface Props {
  frame: Frame;
  analysis: ReturnType<typeof useAnalysis>;
  preview: Preview;
}

/** The analysis in words, as far as it has come. */
export function Words({ frame, analysis, preview }: Props) {
  const { judgement, better, best, refutation, threats, threatened, error, isDone, isStopped } = analysis;
  const end = endOf(frame.fen);
  const toldMove = best?.record.headline.length ? best.record.moves[0] : undefined;
  const tasks = [
    ...(frame.move ? [`Judging ${frame.move.san}…`] : []),
    "Looking for a tactic…",
    "Looking for threats…",
  ];
  const done = [judgement, best].filter(Boolean).length;
  const task = tasks[done];
  const isSummed = !!best?.record.summary && !!judgement?.summary.includes(best.record.summary);
  return (
    <>
      <p class="unseen" role="status">
        {isDone && [judgement?.summary, end, toldMove && !isSummed && best?.record.summary].filter(Boolean).join(" ")}
      </p>
      {end && <p class="notice">{end}</p>}
      {judgement && frame.move && (
        <Verdict move={frame.move} judged={judgement} better={better} refutation={refutation} preview={preview} />
      )}
      {best && <Tactic told={best} isSummed={isSummed} preview={preview} />}
      {threats && threatened && (
        <ThreatList threats={threats} lines={threatened} toldMove={toldMove} preview={preview} />
      )}
      {error && (
        <p class="notice bad" role="alert">
          This position cannot be analysed: {error}
        </p>
      )}
      {!isDone && (
        <div class="working no-print">
          {!isStopped && <progress aria-label="Analysis" max={tasks.length} value={done + 0.5} />}
          <span class="muted">{isStopped ? "Stopped." : task}</span>
          <button class="quiet" onClick={analysis.toggle}>
            {isStopped ? "Analyse" : "Stop"}
          </button>
        </div>
      )}
    </>
  );
}
