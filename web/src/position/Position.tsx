import "./position.css";
import { COLORS } from "chessops/types";
import { opposite } from "chessops/util";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { type Drawing, arrowOf, drawingOf } from "../board/drawing";
import { type Color, INITIAL, turnOf } from "../chess/position";
import type { Cursor } from "../line/cursor";
import { usePageKeys } from "../line/keys";
import { Stepper, type Ways } from "../line/Stepper";
import { navigate, useRoute } from "../shell/route";
import { Stage } from "../ui/Stage";
import { messageOf } from "../ui/words";
import { Actions, Welcome } from "./Actions";
import { type Opened, type Study, afterMove, opened, positionHref } from "./address";
import { type Analysis, useAnalysis } from "./analysis";
import { Editor } from "./Editor";
import { GameMoves } from "./GameMoves";
import { Paste } from "./Paste";
import { usePreview } from "./preview";
import { Words } from "./Words";

/** Stepping through a game does not fill the browser's history. */
const stepTo = (study: Study) => navigate(positionHref(study), { replace: true });

function waysInGame(study: Study): Ways {
  const { moves, ply, tried = [] } = study;
  const to = (next: number) => () => stepTo({ ...study, ply: next, tried: [] });
  if (tried.length > 0) return { Home: to(0), ArrowLeft: () => stepTo({ ...study, tried: tried.slice(0, -1) }) };
  return {
    ...(ply > 0 && { Home: to(0), ArrowLeft: to(ply - 1) }),
    ...(ply < moves.length && { ArrowRight: to(ply + 1), End: to(moves.length) }),
  };
}

const waysAhead = ({ at, path, step }: Cursor): Ways =>
  at < path.length - 1 ? { ArrowRight: () => step(1), End: () => step(path.length) } : {};

/** The first move of each threat against the side to move, and of its own tactic. */
function arrowsOf({ best, threats }: Analysis): Drawing {
  const dangers = threats?.[opposite(turnOf(threats.fen))].threats.flatMap(({ line }) => line.moves[0] ?? []) ?? [];
  const tactic = best?.record.headline.length ? best.record.moves.slice(0, 1) : [];
  return {
    arrows: [...dangers.map((move) => arrowOf(move, "threat")), ...tactic.map((move) => arrowOf(move, "good"))],
  };
}

function Analysed({ open, error, side = turnOf(open.study.fen) }: { open: Opened; error?: string; side?: Color }) {
  const { path } = open;
  const study = { ...open.study, side };
  const isUntouched = study.fen === INITIAL && open.game.length === 1 && path.length === 1;
  const analysis = useAnalysis(path, !isUntouched);
  const preview = usePreview(path);
  const [isEditing, setEditing] = useState(false);
  const { cursor } = preview;
  const frame = cursor?.frame ?? open.frame;

  // Past the end of the game, the way on is the best line.
  const ways: Ways = cursor
    ? { Home: preview.close, ArrowLeft: () => cursor.step(-1), ...waysAhead(cursor) }
    : { ...(analysis.best && waysAhead(preview.cursorOf(analysis.best))), ...waysInGame(study) };
  usePageKeys(isEditing ? {} : { ...ways, Escape: cursor && preview.close });

  function onMove(uci: string) {
    preview.close();
    navigate(positionHref(afterMove(study, cursor ? cursor.path.slice(0, cursor.at + 1) : path, uci)));
  }

  function onEdited(fen?: string) {
    setEditing(false);
    if (fen) navigate(positionHref({ fen, moves: [], ply: 0 }));
  }

  if (isEditing) return <Editor fen={frame.fen} orientation={side} onDone={onEdited} />;
  const drawing = cursor ? preview.finding && drawingOf(preview.finding) : arrowsOf(analysis);
  return (
    <Stage
      isPinned
      board={<Board fen={frame.fen} orientation={side} lastMove={frame.move?.uci} drawing={drawing} onMove={onMove} />}
      controls={<Stepper frame={frame} ways={ways} onFlip={() => stepTo({ ...study, side: opposite(side) })} />}
    >
      <Paste fen={frame.fen} onMove={onMove} />
      {error && (
        <p class="notice bad" role="alert">
          This address cannot be shown. {error}
        </p>
      )}
      <GameMoves
        opened={open}
        go={(next) => {
          preview.close();
          stepTo({ ...next, side });
        }}
      />
      {isUntouched ? <Welcome /> : <Words frame={open.frame} analysis={analysis} preview={preview} />}
      <Actions fen={frame.fen} onEdit={() => setEditing(true)} />
      <p class="print-only muted">{frame.fen}</p>
    </Stage>
  );
}

/** The screen "A position". */
export function Position() {
  const { params } = useRoute();
  // The side at the bottom is no part of this, so that a flip does not start the analysis again.
  const query = new URLSearchParams([...params].filter(([name]) => name !== "side")).toString();
  const shown = useMemo(() => {
    try {
      return { open: opened(new URLSearchParams(query)) };
    } catch (error) {
      return { open: opened(new URLSearchParams()), error: messageOf(error) };
    }
  }, [query]);
  return (
    <div>
      <h1 class="unseen">A position</h1>
      <Analysed {...shown} side={COLORS.find((color) => color === params.get("side"))} />
    </div>
  );
}
