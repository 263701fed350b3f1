import { opposite } from "chessops/util";
import type { Moment } from "tactica/records";
import { type Drawing, arrowOf } from "../board/drawing";
import type { Color } from "../chess/position";

export type Kind = "missed" | "allowed" | "found";

/** What a moment is to the player under review. */
export const kindOf = (moment: Moment): Kind => (moment.allowed_by === undefined ? moment.outcome : "allowed");

export const TONES: Record<Kind, string> = { missed: "bad", allowed: "warn", found: "good" };

/** The side of the player under review. */
export const sideOf = (moment: Moment): Color => (kindOf(moment) === "allowed" ? opposite(moment.color) : moment.color);

/** The move that the player made and the one that wins, for the moment's own position. */
export function arrowsOf(moment: Moment): Drawing {
  const isAllowed = kindOf(moment) === "allowed";
  const [winning = moment.played] = moment.moves;
  const played = isAllowed ? moment.setup?.move : moment.played;
  const errors = played && played !== winning ? [arrowOf(played, "bad")] : [];
  return { arrows: [...errors, arrowOf(winning, isAllowed ? "threat" : "good")] };
}
