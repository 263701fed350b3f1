import type { Dests } from "@lichess-org/chessground/types";
import { chessgroundDests } from "chessops/compat";
import { useMemo, useState } from "preact/hooks";
import { isChess960, legalMove, positionOf, uciOf } from "../chess/position";
import type { DiagramProps } from "./Diagram";
import { Ground } from "./Ground";
import { Promotion } from "./Promotion";

export interface BoardProps extends DiagramProps {
  /** Lets the side to move play. It gets a legal move in UCI, which is taken back unless `fen` then changes. */
  onMove?: (uci: string) => void;
  /** Holds the men still for a while, and keeps the keyboard's place on the board. */
  isLocked?: boolean;
}

const NO_MOVES: Dests = new Map();

/** A legal position, on which moves are made by dragging, by tapping or from the keyboard. */
export function Board({ onMove, isLocked, ...shown }: BoardProps) {
  const { fen } = shown;
  const position = useMemo(() => positionOf(fen), [fen]);
  const moves = useMemo(() => chessgroundDests(position, { chess960: isChess960(position) }), [position]);
  const [promoting, setPromoting] = useState<{ fen: string; uci: string }>();
  const pawnMove = promoting?.fen === fen ? promoting.uci : undefined;

  function submit(uci: string) {
    const move = legalMove(position, uci);
    if (move) onMove?.(uciOf(position, move));
  }

  function onDrop(from: string, to: string) {
    if (legalMove(position, `${from}${to}q`)) setPromoting({ fen, uci: from + to });
    else submit(from + to);
  }

  function promote(letter?: string) {
    setPromoting(undefined);
    if (letter) submit(`${pawnMove}${letter}`);
  }

  return (
    <Ground
      {...shown}
      check={position.isCheck()}
      moves={onMove && (isLocked ? NO_MOVES : moves)}
      isHeld={!!pawnMove}
      onDrop={onDrop}
    >
      {pawnMove && <Promotion color={position.turn} onChoose={promote} />}
    </Ground>
  );
}
