/** Stockfish where its files are beside the page, and else the built-in search. */

import { EngineError, type UciEngine, uciEngine } from "tactica";
import { messageOf } from "../ui/words";
import type { EngineStatus } from "./messages";

const SCRIPT = new URL("stockfish/stockfish.js", location.href);
const MODULE = new URL("stockfish/stockfish.wasm", location.href);

/** Work waits so long for Stockfish, and then begins with the built-in search while Stockfish goes on loading. */
const WAIT_MS = 4000;
/** An engine that takes longer than this to arrive, or over one search, is given up. */
const PATIENCE_MS = 30_000;

let worker: Worker | undefined;
let loading: Promise<UciEngine | undefined> | undefined;
let waiting: Promise<undefined> | undefined;
let isSettled = false;
let isExpected = false;
/** Calls take turns, so that one does not clear the engine's memory under another. */
let turn: Promise<unknown> = Promise.resolve();

function report(engine: EngineStatus): undefined {
  if (!engine.isLate) isSettled = true;
  postMessage({ engine });
}

/** Leaves all further work to the built-in search. */
function giveUp(failure: string): undefined {
  worker?.terminate();
  loading = Promise.resolve(undefined);
  report({ failure });
}

/**
 * Goes by what other workers found. A Stockfish that loaded there is waited for. One that failed is given up, but not
 * under a call that is using it.
 */
export function heed({ stockfish, failure }: EngineStatus): void {
  if (stockfish) isExpected = true;
  if (failure) turn = turn.then(() => giveUp(failure));
}

async function load(): Promise<UciEngine | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    if ((await fetch(SCRIPT, { method: "HEAD", signal })).status === 404) return report({});
    // Stockfish's script says nothing if its module is missing or cut short, and would be waited for in vain.
    const module = await fetch(MODULE, { signal });
    if (!WebAssembly.validate(await module.arrayBuffer())) return giveUp("stockfish.wasm is missing or damaged");
    worker = new Worker(SCRIPT);
    // Its errors would otherwise reach the page as this worker's own.
    worker.addEventListener("error", (event) => event.preventDefault());
    const engine = await uciEngine(worker, { timeout: PATIENCE_MS });
    report({ stockfish: engine.name });
    return engine;
  } catch (error) {
    return giveUp(signal.aborted ? `it did not load within ${PATIENCE_MS / 1000} seconds` : messageOf(error));
  }
}

function engineAtHand(): Promise<UciEngine | undefined> {
  loading ??= load();
  if (isExpected) return loading;
  waiting ??= new Promise((done) => setTimeout(() => done(isSettled ? undefined : report({ isLate: true })), WAIT_MS));
  return Promise.race([loading, waiting]);
}

export type Scorer = UciEngine | "builtin";

/** Runs `work` with Stockfish, and with the built-in search if that is absent, is slow to load or fails on the way. */
export function withEngine<T>(work: (engine: Scorer) => Promise<T>): Promise<T> {
  const result = turn.then(async () => {
    const engine = await engineAtHand();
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
