/** An engine that speaks the Universal Chess Interface by messages, as Stockfish does in a worker. */

import type { Engine, ScoredLine, Search } from "./engine.js";
import { EngineError, refusing } from "./errors.js";
import { init } from "./load.js";
import { readSearch } from "./native/tactica.js";

/** Long enough to fetch and compile an engine over a slow line, or for any default search on an old phone. */
const TIMEOUT = 60_000;

/** Takes commands as messages, and sends lines as the `data` of its own. A `Worker` or a `MessagePort` is one. */
export interface UciPort {
  postMessage(command: string): void;
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
}

export interface UciOptions {
  /** The engine's own options, such as `{ Hash: 32 }`. */
  options?: Record<string, string | number | boolean> | undefined;
  /** How many milliseconds one answer may take. The default is a minute. */
  timeout?: number | undefined;
}

export interface UciEngine extends Engine {
  /** What it calls itself. */
  readonly name: string;
  reset(): Promise<void>;
  search(search: Search): Promise<ScoredLine[]>;
}

/**
 * Greets an engine, and throws an `EngineError` if it does not start. Once it has failed or run out of time, every
 * later question fails too, since a late answer would be taken for the next. The caller ends the worker.
 */
export async function uciEngine(
  port: UciPort,
  { options = {}, timeout = TIMEOUT }: UciOptions = {},
): Promise<UciEngine> {
  const say = converse(port, timeout);
  const greeting = await say(["uci"], "uciok");
  await say([...Object.entries(options).map(([name, value]) => setOption(name, value)), "isready"], "readyok");
  await init();
  let last = { variations: 1, chess960: false };
  return {
    name: greeting.find((line) => line.startsWith("id name "))?.slice("id name ".length) ?? "UCI engine",
    async reset() {
      await say(["ucinewgame", "isready"], "readyok");
    },
    async search(search) {
      const { fen, nodes, variations, chess960, history } = search;
      const position = history ? `${history.fen} moves ${history.moves.join(" ")}` : fen;
      const changes = [
        ...(chess960 === last.chess960 ? [] : [setOption("UCI_Chess960", chess960)]),
        ...(variations === last.variations ? [] : [setOption("MultiPV", variations)]),
      ];
      const answer = say([...changes, `position fen ${position}`, `go nodes ${nodes}`], "bestmove");
      last = search;
      const lines = await answer;
      return JSON.parse(refusing(EngineError, () => readSearch(fen, variations, lines))) as ScoredLine[];
    },
  };
}

function setOption(name: string, value: string | number | boolean): string {
  return `setoption name ${name} value ${String(value)}`;
}

/** Makes a function that sends commands when the engine is free, and gives its lines up to the `awaited` word. */
function converse(port: UciPort, timeout: number): (commands: string[], awaited: string) => Promise<string[]> {
  let listener: { hear(line: string): void; fail(error: EngineError): void } | undefined;
  let failure: EngineError | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const fail = (message: string) => {
    failure ??= new EngineError(message);
    listener?.fail(failure);
  };
  port.addEventListener("message", (event) => {
    if ("data" in event) for (const line of String(event.data).split("\n")) listener?.hear(line.trim());
  });
  port.addEventListener("error", (event) => {
    fail(`the engine stopped or could not be loaded${"message" in event ? ` (${String(event.message)})` : ""}`);
  });

  const exchange = async (commands: string[], awaited: string) => {
    if (failure) throw failure;
    const timer = setTimeout(fail, timeout, `the engine did not say "${awaited}" within ${timeout / 1000} s`);
    try {
      return await new Promise<string[]>((resolve, reject) => {
        const lines: string[] = [];
        const hear = (line: string) => {
          lines.push(line);
          if (line.split(/\s/, 1)[0] !== awaited) return;
          listener = undefined;
          resolve(lines);
        };
        listener = { hear, fail: reject };
        for (const command of commands) port.postMessage(command);
      });
    } finally {
      clearTimeout(timer);
    }
  };
  return (commands, awaited) => {
    if (commands.some((command) => /\p{Cc}/u.test(command))) {
      throw new EngineError("an engine's option or position may not hold a line break or a control character");
    }
    const answer = queue.then(() => exchange(commands, awaited));
    queue = answer.catch(() => undefined);
    return answer;
  };
}
