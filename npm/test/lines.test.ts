import assert from "node:assert/strict";
import test from "node:test";
import type { DrawShape } from "@lichess-org/chessground/draw";
import { catalogue, explain, init, InputError, judge, shapes, tag, themes, type TagOptions } from "tactica";
import { BACK_RANK, DISTRACTION } from "./support.js";

test("a module that fails to load is tried again", async () => {
  await assert.rejects(init(new Uint8Array([1, 2, 3])), /module cannot be loaded/);
  assert.deepEqual((await tag(DISTRACTION, "g5 Nh5 Rxd5")).headline, ["distraction"]);
});

test("a bare position gets its line", async () => {
  assert.deepEqual((await explain(BACK_RANK.replace(" b ", " w "))).san, ["Rd8#"]);
});

test("a fork is drawn as chessground takes it", async () => {
  const [fork] = (await tag("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")).motifs;
  assert.ok(fork);
  const drawn: DrawShape[] = shapes(fork);
  assert.deepEqual(
    drawn.map(({ orig, dest, brush }) => `${orig}${dest ?? ""} ${brush ?? ""}`),
    ["f5 green", "e7 red", "d6 red", "f5d6 green", "f5e7 green"],
  );
});

test("the vocabulary names each theme and message of a record", async () => {
  const record = await explain(DISTRACTION, "g5 Nh5 Rxd5");
  assert.equal(themes.distraction.name, "Distraction");
  assert.equal(themes.short.class, "convention");
  assert.ok(record.themes.every((key) => themes[key].definition.endsWith(".")));
  assert.ok(record.summary_messages?.every(({ id }) => id in catalogue));
});

test("quick effort labels a whole line, and refuses what cites unplayed moves", async () => {
  const [fork, moves] = ["8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+ Kd7 Nxe7"];
  assert.deepEqual((await tag(fork, moves, { effort: "quick" })).headline, ["fork"]);
  assert.deepEqual((await explain(fork, moves, { effort: "deep" })).headline, ["fork"]);
  await assert.rejects(explain(fork, moves, { effort: "quick" }), /explaining cites unplayed moves/);
  await assert.rejects(tag(fork, moves, { effort: "quick", playOut: true }), /--play-out cites/);
  await assert.rejects(tag(fork, moves, { effort: "quick", engine: "builtin" }), /--engine cites/);
  await assert.rejects(tag(fork, moves, { effort: "hard" as never }), /choose quick, normal or deep/);
  assert.equal((await judge(BACK_RANK, "Rb2", { effort: "quick" })).verdict, "blunder");
});

test("bad input is refused with its cause, and the module goes on", async () => {
  const refused = (call: Promise<unknown>, message: RegExp) =>
    assert.rejects(call, (error) => error instanceof InputError && message.test(error.message));
  await refused(tag("nonsense", "e4"), /FEN/);
  await refused(tag(DISTRACTION, "g5 Nh4"), /Nh4/);
  await refused(judge(DISTRACTION, ""), /no moves/);
  await refused(tag("3R2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1"), /game is over/);
  await refused(tag(DISTRACTION, "g5", { setup_move: true } as TagOptions), /setup_move/);
  await refused(tag(DISTRACTION, "g5", { nodes: 0 }), /option is bad/);
  await refused(tag(DISTRACTION, "", { nodes: 2e9 }), /at most/);
  await assert.rejects(tag(undefined as never), TypeError);
  assert.deepEqual((await tag(DISTRACTION, "g5 Sh5 Txd5", { letters: "de" })).san, ["g5", "Nh5", "Rxd5"]);
});
