import "./annotated.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Annotated, AnnotatedMove } from "tactica/records";
import { ArrowKey } from "../board/ArrowKey";
import { Board } from "../board/Board";
import { drawingOf } from "../board/drawing";
import { type Frame, numbered } from "../chess/frames";
import type { Color } from "../chess/position";
import { Findings } from "../line/Findings";
import { usePageKeys } from "../line/keys";
import { told } from "../line/line";
import { MoveList } from "../line/Moves";
import { type Preview, pathOf, usePreview, waysOf } from "../line/preview";
import { Stepper, type Ways } from "../line/Stepper";
import { LineRow, Verdict } from "../line/Verdict";
import type { Refuter } from "../training/answers";
import { Stage } from "../ui/Stage";
import { Graph } from "./Graph";
import { clockText, drawingOfMove, isError, markOf, nextError } from "./marks";
import { Retry } from "./Retry";
import { Sides } from "./Sides";

interface Props {
  frames: Frame[];
  /** Until it is there, the game can only be stepped through. */
  game?: Annotated;
  /** Says that the annotation, or a better one, is still to come. */
  pending?: ComponentChildren;
  /** How many moves are played on the board. */
  ply: number;
  onPly: (ply: number) => void;
  side: Color;
  onFlip: () => void;
  nameOf: (key: string) => string;
  /** Judges the moves of a retry. */
  refuter: Refuter;
  /** Lets the user move, in whichever position is on the board. `path` ends with that position. */
  onMove?: (uci: string, path: Frame[]) => void;
  /** Hears the frames up to the board's while it shows a line beside the game. */
  onLine?: (path?: Frame[]) => void;
  header?: ComponentChildren;
  children?: ComponentChildren;
}

/** Where a game is first shown: after its turning point, or else at its end. */
export const openingPly = (frames: Frame[], game?: Annotated): number =>
  game?.turning_point === undefined ? frames.length - 1 : game.turning_point + 1;

interface NoteProps extends Pick<Props, "nameOf"> {
  move: AnnotatedMove;
  path: Frame[];
  isTurning: boolean;
  preview: Preview;
  onRetry: () => void;
  /** Goes to the player's next error, if there is one. */
  onNext?: () => void;
}

/** All that is said of the move on the board. */
function Note({ move, path, isTurning, preview, nameOf, onRetry, onNext }: NoteProps) {
  const { refutation, better, own } = useMemo(() => {
    const before = path.slice(0, -1);
    const best = { fen: before.at(-1)?.fen ?? "", moves: [move.best], headline: [], motifs: [] };
    return {
      refutation: move.refutation && told(move.refutation, path),
      better: move.best === move.played ? undefined : told(move.better ?? best, before),
      own: move.line && told(move.line, before),
    };
  }, [move, path]);
  const made = path.at(-1)?.move;
  const point = [refutation, better, own].find((line) => line?.record.headline.length);
  const { clock, spent, hard } = move;
  const times = [spent !== undefined && `${clockText(spent)} spent`, clock !== undefined && `${clockText(clock)} left`];
  if (!made) return null;
  return (
    <Verdict move={made} judged={move} refutation={refutation} better={better} preview={preview}>
      {own && <LineRow label="The idea" told={own} preview={preview} />}
      <div class="row">
        {isError(move) && (
          <button class="primary no-print" onClick={onRetry}>
            Retry
          </button>
        )}
        {onNext && (
          <button class="no-print" onClick={onNext}>
            Next error
          </button>
        )}
        {isTurning && <span class="badge bad">Turning point</span>}
        {hard && <span class="badge good">{hard === "sacrifice" ? "A sound sacrifice" : "The only move"}</span>}
        {move.short_of_time && <span class="badge warn">Short of time</span>}
        <span class="muted">{times.filter(Boolean).join(", ")}</span>
      </div>
      {point && (
        <Findings
          record={{
            ...point.record,
            motifs: point.record.motifs.slice(0, point.record.headline.length),
            suppressed: [],
          }}
          line={point.line}
          cursor={preview.cursorOf(point)}
          drawn={preview.finding}
          nameOf={nameOf}
        />
      )}
    </Verdict>
  );
}

function Viewer(props: Props & { onRetry: () => void }) {
  const { frames, game, ply, side, nameOf, onMove } = props;
  const path = useMemo(() => frames.slice(0, ply + 1), [frames, ply]);
  const preview = usePreview(path);
  const { cursor } = preview;
  const frame = cursor?.frame ?? path.at(-1);
  const move = game?.moves[ply - 1];
  const last = frames.length - 1;

  const latest = useRef(() => {});
  latest.current = () => props.onLine?.(pathOf(preview));
  useLayoutEffect(() => latest.current(), [cursor?.frame]);

  function go(next: number) {
    preview.close();
    props.onPly(next);
  }

  const ways: Ways = waysOf(preview) ?? {
    ...(ply > 0 && { Home: () => go(0), ArrowLeft: () => go(ply - 1) }),
    ...(ply < last && { ArrowRight: () => go(ply + 1), End: () => go(last) }),
  };
  const toMarked = (marked?: AnnotatedMove) => marked && (() => go(marked.ply + 1));
  usePageKeys({
    ...ways,
    Escape: cursor && preview.close,
    j: toMarked(game?.moves.find((it) => it.glyph && it.ply >= ply)),
    k: toMarked(game?.moves.findLast((it) => it.glyph && it.ply < ply - 1)),
  });

  if (!frame) return null;
  const drawing = cursor ? preview.finding && drawingOf(preview.finding) : move && drawingOfMove(move);
  const turning = game?.turning_point === undefined ? undefined : game.turning_point + 1;
  const turningMove = frames[turning ?? 0]?.move;
  return (
    <Stage
      isPinned
      board={
        <Board
          fen={frame.fen}
          orientation={side}
          lastMove={frame.move?.uci}
          drawing={drawing}
          onMove={onMove && ((uci) => onMove(uci, pathOf(preview) ?? path))}
        />
      }
      controls={<Stepper frame={frame} ways={ways} onFlip={props.onFlip} />}
      legend={<ArrowKey drawing={drawing} />}
    >
      {props.header}
      {game && <Graph game={game} ply={ply} onPly={go} />}
      {props.pending}
      <section aria-label="Moves">
        <MoveList
          path={frames}
          cursor={{ frame, go: ({ at }) => go(at) }}
          markAt={(at) => markOf(game?.moves[at - 1])}
        />
      </section>
      <p class="unseen" role="status">
        {move && `${move.played_san}: ${move.verdict}.`}
      </p>
      {move && (
        <Note
          move={move}
          path={path}
          isTurning={ply === turning}
          preview={preview}
          nameOf={nameOf}
          onRetry={props.onRetry}
          onNext={toMarked(game && nextError(game, ply, game.side))}
        />
      )}
      {game && (
        <section class="card stack tight" aria-label="The game">
          <Sides game={game} ply={ply} onPly={go} />
          <p>{game.summary}</p>
          {turning !== undefined && turningMove && (
            <p class="variation">
              <span class="label">Turning point</span>
              <button class="move" onClick={() => go(turning)}>
                {numbered(turningMove)}
              </button>
            </p>
          )}
        </section>
      )}
      {props.children}
    </Stage>
  );
}

/** A whole game: the board, the graph, the moves with their marks, and each error with its reason and a retry. */
export function GameViewer(props: Props) {
  const { frames, game, ply, refuter, nameOf, onPly } = props;
  // A better annotation may arrive during a retry, and must change neither its move nor its question.
  const [retried, setRetried] = useState<Annotated>();
  function onRetry() {
    onPly(ply);
    setRetried(game);
  }

  const move = retried?.moves[ply - 1];
  if (!retried || !move || !isError(move)) return <Viewer {...props} onRetry={onRetry} />;
  const onNext = (next?: number) => (next === undefined ? setRetried(undefined) : onPly(next + 1));
  return <Retry game={retried} frames={frames} ply={ply - 1} refuter={refuter} nameOf={nameOf} onNext={onNext} />;
}
