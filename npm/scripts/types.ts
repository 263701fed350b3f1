/** Writes `src/record.ts` from the record's JSON Schema, which it reads from standard input. */

import { readFileSync, writeFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";

/** The types that are not named as the schema names them. */
const NAMES: Record<string, string> = {
  judged: "Judgement",
  exercise: "ExerciseKeys",
  failed: "Failure",
  moment: "MomentKeys",
  side: "SideThreats",
};

const SQUARE = '`${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`';

/** The generator copies a type whose reference has a description, and spells out each length that a list may have. */
function simplify(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  if ("$ref" in value && "description" in value) {
    const { $ref, ...rest } = value;
    return { ...rest, allOf: [{ $ref }] };
  }
  const { minItems, maxItems } = value as JSONSchema;
  return minItems === maxItems ? value : { ...value, minItems: 0, maxItems: undefined };
}

const schema = JSON.parse(readFileSync(0, "utf8"), simplify) as JSONSchema & { $defs: Record<string, JSONSchema> };
for (const [name, definition] of Object.entries(schema.$defs)) definition.title = NAMES[name] ?? name;
schema.$defs.square = { ...schema.$defs.square, tsType: SQUARE };
schema.title = "Row";
schema.oneOf?.push({
  title: "Moment",
  description: "A tactic that was found or missed in a game.",
  allOf: [{ $ref: "#/$defs/tagged" }, { $ref: "#/$defs/moment" }],
});
// The libraries give habits, which are no line of any output. The generator writes only what the root reaches.
schema.oneOf?.push({ $ref: "#/$defs/habits" });

const bannerComment = "// Generated from `tactica schema` by `scripts/types.ts`.";
const options = { bannerComment, additionalProperties: false };
writeFileSync(new URL("../src/record.ts", import.meta.url), await compile(schema, "Row", options));
