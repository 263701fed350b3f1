import type { Moment } from "./record.js";

/** What a moment counts as for the player under review. A move that does as well is no miss, whatever was stored. */
export function outcomeOf(
  moment: Pick<Moment, "outcome" | "course" | "allowed_by">,
): "found" | "missed" | "allowed" | "unplayed" {
  if (moment.allowed_by !== undefined) return "allowed";
  return moment.course === "otherMove" ? "found" : moment.outcome;
}
