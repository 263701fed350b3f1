/** The file that is exported and imported. docs/training.md describes it. */

import * as v from "valibot";
import { TABLES, type Tables } from "./rows";
import { tables } from "./shape";

const FORMAT = "tactica-saved";
const VERSION = 1;

/** Half of the longest text that Chromium can hold, and about twice a store with all the puzzles that it takes. */
const MOST_MEBIBYTES = 256;

const heading = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function exported(saved: Tables): Blob {
  const rows = Object.fromEntries(TABLES.map((table) => [table, saved[table]]));
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...rows }), "\n"], { type: "application/json" });
}

/** Whether a file begins as an export does, whatever it is called. */
export async function isExport(file: File): Promise<boolean> {
  return new RegExp(`^\\s*\\{[^[]*"format"\\s*:\\s*"${FORMAT}"`).test(await file.slice(0, 256).text());
}

/** All that a file holds, or an error that says what is wrong with it. */
export async function imported(file: File): Promise<Tables> {
  const refusal = (cause: string) => new Error(`${file.name} ${cause}.`);
  if (file.size > MOST_MEBIBYTES * 2 ** 20) throw refusal(`is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  const text = await file.text();
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw refusal("is damaged, or is not a file that Tactica exported: it is not complete JSON");
  }
  if (!v.is(heading, data)) throw refusal("is not a file that Tactica exported");
  if (data.version > VERSION) {
    throw refusal(
      `is from a newer Tactica: it has format version ${data.version}, and this one reads version ${VERSION}`,
    );
  }
  const checked = v.safeParse(tables, data, { abortEarly: true });
  if (checked.success) return checked.output as unknown as Tables;
  const [issue] = checked.issues;
  const cause =
    issue.type === "check" ? issue.message : issue.input === undefined ? "it is missing" : "its value is wrong";
  throw refusal(`is damaged at ${v.getDotPath(issue) ?? "its start"}: ${cause}`);
}
