/** Stockfish where its files are beside the page, and else the built-in search. */

import { EngineError, type UciEngine, uciEngine } from "tactica";
import { messageOf } from "../ui/words";
import type { Reply } from "./messages";

const SCRIPT = new URL("stockfish/stockfish.js", location.href);
const MODULE = new URL("stockfish/stockfish.wasm", location.href);

let worker: Worker | undefined;
let loading: Promise<UciEngine | undefined> | undefined;
/** Calls take turns, so that one does not clear the engine's memory under another. */
let turn: Promise<unknown> = Promise.resolve();

const report = (reply: Reply) => postMessage(reply);

/** Leaves all further work to the built-in search. */
function giveUp(failure: string): undefined {
  worker?.terminate();
  loading = Promise.resolve(undefined);
  report({ engine: { failure } });
}

/** Gives Stockfish up because it failed in another worker, but not under a call that is using it. */
export function avoid(failure: string): void {
  turn = turn.then(() => giveUp(failure));
}

async function load(): Promise<UciEngine | undefined> {
  if ((await fetch(SCRIPT, { method: "HEAD" })).status === 404) return void report({ engine: {} });
  // Stockfish's script says nothing if its module is missing or cut short, and would be waited for in vain.
  const module = await fetch(MODULE);
  if (!WebAssembly.validate(await module.arrayBuffer())) throw new Error("stockfish.wasm is missing or damaged");
  worker = new Worker(SCRIPT);
  // Its errors would otherwise reach the page as this worker's own.
  worker.addEventListener("error", (event) => event.preventDefault());
  const engine = await uciEngine(worker);
  report({ engine: { stockfish: engine.name } });
  return engine;
}

/** Runs `work` with Stockfish, and if that is absent or fails on the way, with the built-in search. */
export function withEngine<T>(work: (engine: UciEngine | "builtin") => Promise<T>): Promise<T> {
  const result = turn.then(async () => {
    const engine = await (loading ??= load().catch((error) => giveUp(messageOf(error))));
    try {
      return await work(engine ?? "builtin");
    } catch (error) {
      if (!(engine && error instanceof EngineError)) throw error;
      giveUp(error.message);
      return work("builtin");
    }
  });
  turn = result.catch(() => undefined);
  return result;
}
