/** Which moments the screen shows, as the address has it. */

import type { Moment } from "tactica/records";
import { type Kind, kindOf } from "../line/moment";
import { href } from "../shell/route";

export const KINDS: Kind[] = ["missed", "allowed", "found"];

export interface View {
  /** An empty name is both sides. */
  player: string;
  kind?: Kind;
  motif?: string;
  /** The id of the moment that is open. */
  moment?: string;
}

export const viewOf = (params: URLSearchParams, player: string): View => ({
  player,
  kind: KINDS.find((kind) => kind === params.get("kind")),
  motif: params.get("motif") ?? undefined,
  moment: params.get("moment") ?? undefined,
});

export const viewHref = (view: View): string => href("games", { ...view });

export const PICKER = href("games", { pick: "player" });

/** A moment is counted once, under the first motif of its headline. */
export const motifOf = (moment: Moment): string => moment.headline[0] ?? "";

export const chosen = (moments: Moment[], { kind, motif }: Pick<View, "kind" | "motif">): Moment[] =>
  moments.filter((moment) => (!kind || kindOf(moment) === kind) && (!motif || motifOf(moment) === motif));

/** A tag of a moment's game, unless it is unknown. */
export function tagOf(moment: Moment, name: string): string | undefined {
  const value = moment.source[name];
  return typeof value === "string" && /[^?.\s*-]/.test(value) ? value : undefined;
}

export const playersOf = (moment: Moment): string =>
  `${tagOf(moment, "White") ?? "White"} – ${tagOf(moment, "Black") ?? "Black"}`;

export const dateOf = (moment: Moment): string | undefined =>
  (tagOf(moment, "UTCDate") ?? tagOf(moment, "Date"))?.replace(/\.\?\?/g, "").replaceAll(".", "-");
