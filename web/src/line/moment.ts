import { opposite } from "chessops/util";
import { type Moment, outcomeOf } from "tactica/records";
import { type Drawing, arrowOf } from "../board/drawing";
import { PASS } from "../chess/frames";
import type { Color } from "../chess/position";

/** What a moment is to the player under review. */
export type Kind = ReturnType<typeof outcomeOf>;

export const TONES: Record<Kind, string> = { missed: "bad", allowed: "warn", found: "good", unplayed: "" };

/** The side of the player under review. */
export const sideOf = (moment: Moment): Color =>
  outcomeOf(moment) === "allowed" ? opposite(moment.color) : moment.color;

/** The move that the player made and the one that wins, for the moment's own position. */
export function arrowsOf(moment: Moment): Drawing {
  const isAllowed = outcomeOf(moment) === "allowed";
  const [winning = moment.played] = moment.moves;
  const played = isAllowed ? moment.setup?.move : moment.played;
  const tone = outcomeOf(moment) === "found" ? "plain" : "bad";
  const others = played && played !== winning && played !== PASS ? [arrowOf(played, tone, "Played")] : [];
  return {
    arrows: [...others, isAllowed ? arrowOf(winning, "threat", "It allows") : arrowOf(winning, "good", "The tactic")],
  };
}
