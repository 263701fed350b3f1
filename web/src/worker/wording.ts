/** The module's messages are the command's. Here they get the app's own screens in place of commands and flags. */

import type { Moment } from "tactica/records";

/** What becomes of a clause that names a flag or a command. Any other such clause is left out. */
const ADVICE: [RegExp, string][] = [
  [/`tactica tag`/, "add it in Training, or paste one position into A position"],
  [/`tactica (review|annotate)`/, "add it in My games"],
  [/\| tactica/, "unpack it first"],
  [/--encoding/, "save it as UTF-8 text"],
  [/--letters/, "write the pieces as K, Q, R, B and N"],
  [/--fen-column/, "give that column the heading FEN"],
  [/--moves-column/, "give that column the heading Moves"],
  [/--engine find/, "give each position its moves"],
];

const COMMAND_LINE = /(^|\s)--[a-z]|`[^`]*tactica /;
/** A quotation with a byte that is no character, or with a control character spelt out. */
const BINARY = /"[^"]*(\ufffd|\\0|\\u\{|\\x[\da-f]{2})[^"]*"/g;

export function inAppWords(message: string): string {
  const clauses = message.split("; ").flatMap((clause) => {
    if (!COMMAND_LINE.test(clause)) return clause;
    return ADVICE.find(([pattern]) => pattern.test(clause))?.[1] ?? [];
  });
  return clauses
    .join("; ")
    .replace(/bad FEN "[^"]*": (.*)/, "That is not a legal position: $1.")
    .replace(" and are shown as \ufffd", "")
    .replace(BINARY, "something that is not text");
}

/** A result of the module as the app keeps it. Its messages are for translators, and are much of its size. */
export function lean<T>(result: T): T {
  const text = JSON.stringify(result, (key, value: unknown) => {
    if (/(^|_)messages$/.test(key) && Array.isArray(value)) return [];
    return key === "note" && typeof value === "string" ? inAppWords(value) || undefined : value;
  });
  return JSON.parse(text) as T;
}

/** Saved moments as the module reads them. An imported one may have no messages, and a step needs their list. */
export const readable = (moments: Moment[]): Moment[] =>
  moments.map((moment) => ({ ...moment, steps: moment.steps?.map((step) => ({ ...step, messages: [] })) }));
