import type { Dests } from "@lichess-org/chessground/types";
import type { Board } from "chessops/board";
import { EMPTY_FEN, makeFen, parseFen } from "chessops/fen";
import type { Setup } from "chessops/setup";
import { COLORS, type Piece, type SquareName } from "chessops/types";
import { parseSquare } from "chessops/util";
import { useLayoutEffect, useState } from "preact/hooks";
import { Ground } from "../board/Ground";
import { type Color, INITIAL, sideName } from "../chess/position";
import { IconButton } from "../ui/Icon";
import { Stage } from "../ui/Stage";
import { messageOf } from "../ui/words";
import { ask } from "../worker/client";
import { checkedFen } from "./fen";
import { Palette, type Tool } from "./Palette";

const NO_MOVES: Dests = new Map();
const CORNERS = [
  { name: "White O-O", color: "white", king: "e1", rook: "h1" },
  { name: "White O-O-O", color: "white", king: "e1", rook: "a1" },
  { name: "Black O-O", color: "black", king: "e8", rook: "h8" },
  { name: "Black O-O-O", color: "black", king: "e8", rook: "a8" },
] as const;

const setupOf = (fen: string) => parseFen(fen).unwrap();
const isOn = (board: Board, square: SquareName, { color, role }: Piece) =>
  board.pieces(color, role).has(parseSquare(square));

interface Props {
  /** What has been set up so far. */
  fen: string;
  orientation: Color;
  onChange: (fen: string) => void;
  onFlip: () => void;
  /** It gets the new position, or nothing if the old one is to stay. */
  onDone: (fen?: string) => void;
}

/** Sets a position up, man by man. */
export function Editor({ fen, orientation, onChange, onFlip, onDone }: Props) {
  const setup = parseFen(fen).unwrap(
    (read) => read,
    () => setupOf(EMPTY_FEN),
  );
  const [tool, setTool] = useState<Tool>("hand");
  const [refusal, setRefusal] = useState<{ fen: string; text: string }>();
  const { board, castlingRights } = setup;
  // On a phone, the button that opens it is far below the board.
  useLayoutEffect(() => scrollTo(0, 0), []);

  const change = (part: Partial<Setup>) =>
    onChange(makeFen({ ...setup, epSquare: undefined, halfmoves: 0, fullmoves: 1, ...part }));

  /** A king or a rook that is touched loses its right to castle. */
  function place(...changes: [SquareName, Piece | undefined][]) {
    const next = board.clone();
    let rights = castlingRights;
    for (const [name, man] of changes) {
      const square = parseSquare(name);
      const gone = next.take(square);
      rights = gone?.role === "king" ? rights.diff(board[gone.color]) : rights.without(square);
      if (man) next.set(square, man);
    }
    change({ board: next, castlingRights: rights });
  }

  function onSquare(square: SquareName) {
    if (tool !== "hand") place([square, tool === "erase" || isOn(board, square, tool) ? undefined : tool]);
  }

  async function finish() {
    try {
      const { game } = await ask("readPasted", [`[FEN "${checkedFen(makeFen(setup))}"] *`]);
      onDone(game.fen);
    } catch (cause) {
      setRefusal({ fen, text: messageOf(cause) });
    }
  }

  const ground = (
    <Ground
      fen={makeFen(setup)}
      orientation={orientation}
      moves={tool === "hand" ? "free" : NO_MOVES}
      onDrop={(from, to) => place([from, undefined], [to, board.get(parseSquare(from))])}
      onSquare={onSquare}
    />
  );
  const corners = CORNERS.filter(
    ({ color, king, rook }) => isOn(board, king, { color, role: "king" }) && isOn(board, rook, { color, role: "rook" }),
  );
  return (
    <Stage board={ground}>
      <Palette tool={tool} orientation={orientation} onTool={setTool} onDrop={(square, man) => place([square, man])} />
      <div class="row">
        {COLORS.map((turn) => (
          <button class="chip" aria-pressed={setup.turn === turn} onClick={() => change({ turn })}>
            {sideName(turn)} to move
          </button>
        ))}
        <IconButton icon="flip" label="Flip the board" onClick={onFlip} />
      </div>
      <div class="row">
        {corners.map(({ name, rook }) => (
          <label class="row">
            <input
              type="checkbox"
              checked={castlingRights.has(parseSquare(rook))}
              onChange={() => change({ castlingRights: castlingRights.toggle(parseSquare(rook)) })}
            />
            {name}
          </label>
        ))}
      </div>
      {refusal?.fen === fen && (
        <p class="notice bad" role="alert">
          {refusal.text}
        </p>
      )}
      <div class="row">
        <button class="primary" onClick={() => void finish()}>
          Analyse
        </button>
        <button onClick={() => change(setupOf(EMPTY_FEN))}>Empty board</button>
        <button onClick={() => change(setupOf(INITIAL))}>Starting position</button>
        <button class="quiet" onClick={() => onDone()}>
          Cancel
        </button>
      </div>
    </Stage>
  );
}
