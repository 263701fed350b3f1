/** What the screen shows of a player, as the address has it. */

import { type Moment, outcomeOf } from "tactica/records";
import type { Kind } from "../line/moment";
import { href } from "../shell/route";

export const KINDS: Kind[] = ["missed", "allowed", "found"];
export const TABS = { games: "Games", moments: "Moments", habits: "Habits", progress: "Progress" };
export type Tab = keyof typeof TABS;

export interface View {
  /** An empty name is both sides. */
  player: string;
  tab?: Tab;
  kind?: Kind;
  motif?: string;
  /** The id of the moment that is open. */
  moment?: string;
  /** The id of the game that is open, and how many of its moves are played. */
  game?: string;
  ply?: number;
}

export function viewOf(params: URLSearchParams, player: string): View {
  const [motif, moment, game] = ["motif", "moment", "game"].map((name) => params.get(name) ?? undefined);
  const kind = KINDS.find((it) => it === params.get("kind"));
  const named = (Object.keys(TABS) as Tab[]).find((it) => it === params.get("tab"));
  const ply = /^\d+$/.test(params.get("ply") ?? "") ? Number(params.get("ply")) : undefined;
  return { player, tab: (kind ?? motif ?? moment) ? "moments" : named, kind, motif, moment, game, ply };
}

export const viewHref = (view: View): string => href("games", { ...view, ply: view.ply?.toString() });

export const PICKER = href("games", { pick: "player" });

/** A moment is counted once, under the first motif of its headline. */
export const motifOf = (moment: Moment): string => moment.headline[0] ?? "";

export function chosen(moments: Moment[], { kind, motif }: Pick<View, "kind" | "motif">): Moment[] {
  return moments.filter(
    (moment) => (kind ? [kind] : KINDS).includes(outcomeOf(moment)) && (!motif || motifOf(moment) === motif),
  );
}
