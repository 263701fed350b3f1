/** What `crates/render/src/report` writes into the page. */

import type { Annotated, Exercise, Finding, Habits } from "tactica/records";
import type { Puzzle } from "../training/exercise";

export const OUTCOMES = ["found", "missed", "allowed"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Moves beside the line, from `ply` on. The ply -1 is the set-up move's. */
export interface Aside {
  ply: number;
  moves: string[];
}

/** One card. It has a `record`, a bare `position` or an `error`. */
export interface Entry {
  /** Its place in the report, from 1. */
  number: number;
  id: string;
  players?: [string, string];
  details: [name: string, value: string][];
  record?: Puzzle & { themes: string[] };
  position?: string;
  error?: string;
  title?: string;
  note?: string;
  kind?: "move" | "threat";
  /** Of a moment: what became of it, and a player's name with the words that follow it. */
  outcome?: Outcome | "unplayed";
  story?: [string, string];
  /** Of a judged move. */
  verdict?: string;
  scores?: string;
  remark?: string;
  hasScores?: boolean;
  played?: Aside;
  doesAsWell?: boolean;
  better?: Aside;
  /** Of an exercise from a player's own game. */
  exercise?: Exercise["exercise"];
}

export type Lined = Entry & Required<Pick<Entry, "record">>;
export const hasLine = (entry: Entry): entry is Lined => !!entry.record;

export interface Theme {
  key: string;
  name: string;
  definition: string;
  class: "motif" | "pattern" | "convention";
  lines: number;
  headlines: number;
}

/** The counts over the whole input, of which the page may hold only the start. */
interface Census {
  lines: number;
  moments: number;
  errors: number;
  themes: Theme[];
  /** The names of the motifs that gave way to another, which are no themes of their lines. */
  names: Record<string, string>;
  tally: ({ key: string } & Record<Outcome, number>)[];
  habits?: Habits;
}

const embedded = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? "null");

export const census = embedded("census") as Census;
export const entries = embedded("entries") as Entry[];
export const games = embedded("games") as Annotated[];
export const title = document.querySelector("h1")?.textContent ?? "";

for (const [index, entry] of entries.entries()) {
  entry.number = index + 1;
  const noted = entry.record ?? entry;
  if (noted.note) noted.note = `Note: ${noted.note}.`;
  const findings = [...(entry.record?.motifs ?? []), ...(entry.record?.suppressed ?? [])];
  for (const finding of findings as (Finding & { roles: [] })[]) finding.squares = Object.fromEntries(finding.roles);
}

export const themes = new Map(census.themes.map((theme) => [theme.key, theme]));

export const nameOf = (key: string): string => themes.get(key)?.name ?? census.names[key] ?? key;

export const detail = (entry: Entry, name: string): string | undefined =>
  entry.details.find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];

export const isReview = census.moments > 0;
export const isHomework = entries.some((entry) => hasLine(entry) && detail(entry, "Worksheet"));

const NOUNS = { move: "move", threat: "result" };
const kind = entries.find((entry) => entry.kind)?.kind;
/** What a card is called. */
export const noun = isReview ? "moment" : isHomework ? "exercise" : kind ? NOUNS[kind] : "line";

export const CLASSES = [
  ["motif", "Motifs"],
  ["pattern", "Patterns"],
  ["convention", "Descriptions"],
] as const;
