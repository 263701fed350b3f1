/** What an imported file must look like: all that the screens rely on. Other keys of a record are kept as they are. */

import * as v from "valibot";
import { PASS, framesAfter } from "../chess/frames";
import { branchOf, lineOf, variationOf, type Shown } from "../line/line";
import { VERDICTS } from "../line/Verdict";
import { SITES, type SiteKey } from "../sites";

/** The last millisecond of the year 9999, which leaves the schedule room within what a date can hold. */
const LATEST = 253_402_300_799_999;

const text = v.string();
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const time = v.pipe(index, v.maxValue(LATEST));
const square = v.pipe(text, v.regex(/^[a-h][1-8]$/));
const move = v.pipe(text, v.regex(/^([a-h][1-8]){2}[qrbn]?$/));
const roles = v.record(text, v.array(square));
const branch = v.looseObject({ ply: index, moves: v.array(move) });
const side = v.picklist(["white", "black"]);
const score = v.union(["cp", "mate", "mated"].map((kind) => v.object({ [kind]: v.number() })));

const finding = v.looseObject({
  motif: text,
  ply: index,
  squares: roles,
  marks: v.optional(roles),
  arrows: v.optional(v.array(v.tuple([square, square]))),
  proof: v.optional(branch),
  text: v.optional(text),
});

const line = {
  id: text,
  fen: text,
  setup: v.optional(v.object({ fen: text, move })),
  moves: v.pipe(v.array(move), v.nonEmpty()),
  san: v.array(text),
  continuation: v.optional(v.array(move)),
  headline: v.array(text),
  motifs: v.array(finding),
  suppressed: v.array(finding),
  themes: v.array(text),
  summary: v.optional(text),
  note: v.optional(text),
  steps: v.optional(v.array(v.looseObject({ ply: index, text, variations: v.optional(v.array(branch)) }))),
  source: v.record(text, v.unknown()),
};

const puzzle = v.looseObject(line);

const moment = v.looseObject({
  ...line,
  game: text,
  ply: index,
  player: text,
  color: side,
  outcome: v.picklist(["found", "missed", "unplayed"]),
  played: v.union([move, v.literal(PASS)]),
  played_san: text,
  scores: v.optional(v.object({ before: score, best: score, played: score })),
  spoilt: v.optional(v.looseObject({ ply: index, played: move, played_san: text })),
  account: v.optional(text),
  allowed_by: v.optional(text),
});

/** Whether all the moves that a screen may show can be played, with the one of the game. */
function isPlayable(checked: v.InferOutput<typeof puzzle>): boolean {
  const record = checked as unknown as Shown & { played?: string };
  try {
    const line = lineOf(record);
    const findings = [...record.motifs, ...(record.suppressed ?? [])];
    for (const { proof } of findings) if (proof) branchOf(line, proof.ply, proof.moves);
    for (const { variations = [] } of record.steps ?? []) for (const shown of variations) variationOf(line, shown);
    if (record.played) framesAfter(record.fen, [record.played]);
    return findings.every(({ ply }) => ply + 1 < line.frames.length);
  } catch {
    return false;
  }
}

function canPlay(fen: string, moves: string[]): boolean {
  try {
    return framesAfter(fen, moves).length === moves.length;
  } catch {
    return false;
  }
}

const ILLEGAL = "its moves cannot be played";

const playable = v.pipe(puzzle, v.check(isPlayable, ILLEGAL));

const annotated = v.pipe(
  v.looseObject({
    fen: text,
    side: v.optional(side),
    time: v.optional(v.number()),
    accuracy: v.object({ white: v.optional(v.number()), black: v.optional(v.number()) }),
    phases: v.record(text, index),
    turning_point: v.optional(index),
    summary: text,
    source: v.record(text, v.unknown()),
    moves: v.array(
      v.looseObject({
        played: move,
        best: move,
        color: side,
        verdict: v.picklist(Object.keys(VERDICTS)),
        scores: v.object({ best: score, played: score }),
        eval: score,
        chances: v.number(),
        summary: v.optional(text),
        refutation: v.optional(playable),
        better: v.optional(playable),
        line: v.optional(playable),
      }),
    ),
  }),
  v.check(
    ({ fen, moves }) =>
      canPlay(
        fen,
        moves.map(({ played }) => played),
      ),
    ILLEGAL,
  ),
);

const exercise = v.pipe(
  v.looseObject({
    ...line,
    exercise: v.looseObject({ kind: text, prompt: text, answer: text, accepted: v.array(move) }),
  }),
  v.check((it) => isPlayable(it), ILLEGAL),
);

const site = v.picklist(Object.keys(SITES) as SiteKey[]);

export const tables = v.object({
  games: v.array(v.looseObject({ id: text, file: text, pgn: text, at: v.optional(time) })),
  reviews: v.array(
    v.looseObject({
      id: text,
      game: text,
      player: text,
      engine: text,
      at: time,
      moments: v.array(
        v.pipe(
          moment,
          v.check((it) => isPlayable(it), ILLEGAL),
        ),
      ),
      annotated: v.optional(annotated),
    }),
  ),
  sets: v.array(v.object({ id: text, name: text, puzzles: v.array(playable) })),
  attempts: v.array(v.object({ id: text, exercise: text, at: time, solved: v.boolean() })),
  exercises: v.optional(
    v.array(v.object({ id: text, game: text, player: text, moment: text, record: v.optional(exercise) })),
    [],
  ),
  accounts: v.optional(
    v.array(v.object({ id: text, site, name: text, since: v.optional(time), most: v.optional(index), at: time })),
    [],
  ),
});
