import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { Dests, Key } from "@lichess-org/chessground/types";
import type { SquareName } from "chessops/types";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { turnOf } from "../chess/position";
import { Coordinates, type DiagramProps, Men, squaresOf } from "./Diagram";
import { describe } from "./men";
import { Overlay } from "./Overlay";
import { Squares } from "./Squares";

interface Props extends DiagramProps {
  check?: boolean;
  /** The moves that may be made, `free` for any, or none. */
  moves?: Dests | "free";
  /** While this holds, a man that was moved stays where it was put. Otherwise the board shows `fen`. */
  isHeld?: boolean;
  onDrop?: (from: SquareName, to: SquareName) => void;
  onSquare?: (square: SquareName) => void;
  children?: ComponentChildren;
}

const ANIMATION_MS = 180;

/** Chessground as a controlled component, with a grid for the keyboard over it and a still copy for print. */
export function Ground(props: Props) {
  const { fen, orientation, lastMove, check = false, moves, isHeld } = props;
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(null);
  const latest = useRef(props);
  latest.current = props;
  const [selected, setSelected] = useState<SquareName>();
  const [drops, setDrops] = useState(0);

  useLayoutEffect(() => {
    if (!element.current) return;
    const api = Chessground(element.current, {
      fen: latest.current.fen,
      orientation: latest.current.orientation,
      coordinates: false,
      animation: { enabled: !matchMedia("(prefers-reduced-motion: reduce)").matches, duration: ANIMATION_MS },
      premovable: { enabled: false },
      drawable: { enabled: false, visible: false },
      events: {
        select(square) {
          setSelected(api.state.selected as SquareName | undefined);
          latest.current.onSquare?.(square as SquareName);
        },
        move(from, to) {
          latest.current.onDrop?.(from as SquareName, to as SquareName);
          setDrops((count) => count + 1);
        },
      },
    });
    ground.current = api;
    return () => api.destroy();
  }, []);

  useLayoutEffect(() => {
    if (isHeld) return;
    const isFree = moves === "free";
    ground.current?.cancelMove();
    setSelected(undefined);
    ground.current?.set({
      fen,
      orientation,
      check,
      turnColor: turnOf(fen),
      lastMove: squaresOf(lastMove) as Key[],
      autoCastle: !isFree,
      movable: { free: isFree, color: isFree ? "both" : moves && turnOf(fen), dests: isFree ? undefined : moves },
    });
  }, [fen, orientation, lastMove, check, moves, isHeld, drops]);

  function cancel() {
    ground.current?.cancelMove();
    setSelected(undefined);
  }

  // Chessground remembers where it is on the page, and does not notice when something above it grows.
  const forgetBounds = () => ground.current?.state.dom.bounds.clear();

  // Chessground sees that a man has been dragged only when it draws, so a busy page would lose a quick drag.
  function noticeDrag({ clientX, clientY }: PointerEvent) {
    const { current: drag, distance = 0 } = ground.current?.state.draggable ?? {};
    if (drag) drag.started ||= Math.hypot(clientX - drag.origPos[0], clientY - drag.origPos[1]) >= distance;
  }

  const isLive = !!moves;
  return (
    <div class="board live" data-fen={fen} onPointerDownCapture={forgetBounds} onPointerUpCapture={noticeDrag}>
      <Coordinates orientation={orientation} />
      <div class="ground" ref={element} role="img" aria-label={describe(fen)} />
      <Men {...props} />
      <Overlay drawing={props.drawing} orientation={orientation} />
      {isLive && (
        <Squares
          fen={fen}
          orientation={orientation}
          label="Board. Arrow keys choose a square, and Enter picks a man up or puts it down."
          selected={selected}
          targets={(selected && moves !== "free" && moves.get(selected)) || []}
          onPick={(square) => (square === selected ? cancel() : ground.current?.selectSquare(square))}
          onCancel={cancel}
        />
      )}
      {props.children}
    </div>
  );
}
