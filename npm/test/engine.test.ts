import assert from "node:assert/strict";
import test from "node:test";
import { judge, tag, uciEngine, type Engine, type ScoredLine, type Search, type UciPort } from "tactica";
import { BACK_RANK } from "./support.js";

/** White mates with Rd8. */
const MATE = BACK_RANK.replace(" b ", " w ");

const SEARCH: Search = { fen: MATE, nodes: 10, variations: 1, chess960: false };

/** An engine that answers the commands in `script`, by their first word. */
function scripted(script: Record<string, string>) {
  const [target, heard] = [new EventTarget(), [] as string[]];
  const replies: Record<string, string> = { uci: "id name Script\nuciok", isready: "readyok", ...script };
  const port: UciPort = {
    addEventListener: target.addEventListener.bind(target),
    postMessage(command) {
      heard.push(command);
      const data = replies[command.split(" ")[0] ?? ""];
      if (data) setTimeout(() => target.dispatchEvent(new MessageEvent("message", { data })));
    },
  };
  return { port, target, heard };
}

test("each question is put once", async () => {
  const asked: unknown[] = [];
  const engine: Engine = {
    reset: () => void asked.push("reset"),
    search: (search) => (asked.push(search), Promise.resolve([{ score: { mate: 1 }, moves: ["d1d8"] }])),
  };
  assert.deepEqual((await tag(MATE, "", { engine, nodes: 10 })).san, ["Rd8#"]);
  assert.deepEqual(asked, ["reset", SEARCH]);
});

test("nonsense and failures are the engine's errors", async () => {
  const answers: [unknown, RegExp][] = [
    [[{ score: { cp: 0 }, moves: ["d1h8"] }], /d1h8 in its line is not legal/],
    [[{ score: { cp: 0 }, moves: [] }], /no move/],
    [[{ score: 3, moves: ["d1d8"] }], /not a list of scored lines/],
    [undefined, /not a list of scored lines/],
    [[], /0 of 1 lines/],
  ];
  for (const [answer, message] of answers) {
    await assert.rejects(tag(MATE, "", { engine: { search: () => answer as ScoredLine[] } }), {
      name: "EngineError",
      message,
    });
  }
  const engine = { search: () => Promise.reject(new Error("out of memory")) };
  await assert.rejects(judge(MATE, "h3", { engine }), { name: "EngineError", message: /out of memory/ });
});

test("a stop does not wait for the engine", async () => {
  const stop = new AbortController();
  const search = () =>
    new Promise<never>(() =>
      setTimeout(() => {
        stop.abort();
      }),
    );
  await assert.rejects(tag(MATE, "", { engine: { search }, signal: stop.signal }), { name: "AbortError" });
});

test("a UCI engine's bound is no score, and its searches take turns", async () => {
  const go = "info score mate 1 pv d1d8\ninfo score cp 5 lowerbound pv h2h3\nbestmove d1d8";
  const { port, heard } = scripted({ go });
  const engine = await uciEngine(port, { options: { Hash: 8 } });
  const lines = [{ score: { mate: 1 }, moves: ["d1d8"] }];
  assert.deepEqual(await Promise.all([engine.search(SEARCH), engine.search(SEARCH)]), [lines, lines]);
  assert.deepEqual(heard.slice(0, 5), [
    "uci",
    "setoption name Hash value 8",
    "isready",
    `position fen ${MATE}`,
    "go nodes 10",
  ]);
});

test("a UCI engine that is silent or fails to load is an error", async () => {
  await assert.rejects(uciEngine(scripted({ uci: "" }).port, { timeout: 5 }), /did not say "uciok"/);
  const { port, target } = scripted({ uci: "" });
  const starting = uciEngine(port);
  target.dispatchEvent(new Event("error"));
  await assert.rejects(starting, { name: "EngineError", message: /could not be loaded/ });
});

test("text cannot become a command", async () => {
  const { port, heard } = scripted({});
  await assert.rejects(uciEngine(port, { options: { Hash: "8\nquit" } }), /line break/);
  assert.deepEqual(heard, ["uci"]);
});
