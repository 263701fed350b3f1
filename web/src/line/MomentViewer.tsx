import { useMemo } from "preact/hooks";
import type { Moment } from "tactica/records";
import { type Frame, play } from "../chess/frames";
import { Comparison } from "./Comparison";
import { LineViewer, type LineViewerProps, filled } from "./LineViewer";
import { arrowsOf, sideOf } from "./moment";

interface Props extends Omit<LineViewerProps, "record" | "before" | "startDrawing" | "spoilt" | "orientation"> {
  moment: Moment;
  /** Every frame of its game, if that is at hand. */
  game?: Frame[];
}

/** A moment of a review from the player's side, with the move that was played and the one that wins on the board. */
export function MomentViewer({ moment, game, header, ...viewer }: Props) {
  const before = useMemo(() => {
    const { setup, ply } = moment;
    return game ? game.slice(0, ply + 1) : setup && [{ fen: setup.fen }, play(setup.fen, setup.move)];
  }, [moment, game]);
  const spoilt = useMemo(
    () => moment.spoilt && game?.slice(moment.ply + 1, moment.spoilt.ply + 2).flatMap(({ move }) => move?.uci ?? []),
    [moment, game],
  );
  return (
    <LineViewer
      {...viewer}
      record={moment}
      before={before}
      orientation={sideOf(moment)}
      startDrawing={arrowsOf(moment)}
      spoilt={spoilt}
      header={(line, cursor) => (
        <>
          {filled(header, line, cursor)}
          <Comparison moment={moment} line={line} game={game} cursor={cursor} />
          {moment.account && <p>{moment.account}</p>}
        </>
      )}
    />
  );
}
