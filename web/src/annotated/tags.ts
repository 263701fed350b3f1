/** What a game's tags say of it, in words. */

import type { Color } from "../chess/position";

export type Tags = Record<string, unknown>;

/** A tag, unless it is unknown. */
export function tagOf(tags: Tags, name: string): string | undefined {
  const value = tags[name];
  const text = typeof value === "number" ? String(value) : value;
  return typeof text === "string" && /[^?.\s*-]/.test(text) ? text : undefined;
}

export const playerOf = (tags: Tags, side: "White" | "Black"): string => tagOf(tags, side) ?? side;

export const opponentOf = (tags: Tags, side: Color): string => playerOf(tags, side === "white" ? "Black" : "White");

export const playersOf = (tags: Tags): string => `${playerOf(tags, "White")} – ${playerOf(tags, "Black")}`;

export const dateOf = (tags: Tags): string | undefined =>
  (tagOf(tags, "UTCDate") ?? tagOf(tags, "Date"))?.replace(/\.\?\?/g, "").replaceAll(".", "-");

/** `300+3` as `5+3`, in minutes and seconds as players say it. */
function controlOf(tags: Tags): string | undefined {
  const [, seconds, increment = "0"] = /^(\d+)(?:\+(\d+))?$/.exec(tagOf(tags, "TimeControl") ?? "") ?? [];
  return seconds && `${Number((Number(seconds) / 60).toFixed(2))}+${increment}`;
}

export const resultOf = (tags: Tags): string | undefined =>
  tagOf(tags, "Result")?.replaceAll("1/2", "½").replace("-", "–");

/** Chess.com names the opening only in a link, which goes on with its variations and moves. */
const LINKED_OPENING = /\/openings\/([a-z-]*?(?:Opening|Defense|Game|System|Attack|Gambit(?:-Accepted|-Declined)?))/i;

const openingOf = (tags: Tags) =>
  tagOf(tags, "Opening") ?? LINKED_OPENING.exec(tagOf(tags, "ECOUrl") ?? "")?.[1]?.replaceAll("-", " ");

/** When and how a game was played. */
export const factsOf = (tags: Tags): string[] =>
  [dateOf(tags), controlOf(tags), openingOf(tags)].flatMap((fact) => fact ?? []);
