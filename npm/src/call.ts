/** Drives the module's calls, which stop whenever they have a result or a question for the caller's engine. */

import type { Engine, Search } from "./engine.js";
import { EngineError, InputError, refusing } from "./errors.js";
import { init } from "./load.js";
import type { Call } from "./native/tactica.js";
import type { Progress, ReviewOptions } from "./options.js";

/** The milliseconds of work after which the thread takes its messages, such as one that stops the work. */
const SLICE = 50;

interface Step<T> {
  items: T[];
  warnings: string[];
  progress: Progress | null;
  question: Search | "reset" | null;
  fault: { input: string } | { engine: string } | null;
  done: boolean;
}

/** The options as the module reads them, which refuses one that it does not know. JSON leaves out functions. */
export function settings(options: ReviewOptions, more: object = {}): string {
  const { engine } = options;
  const kind = typeof engine === "object" ? "caller" : engine;
  return JSON.stringify({ ...options, ...more, name: undefined, signal: undefined, engine: kind });
}

/** Gives the results of each step that has any. */
export async function* run<T>(begin: () => Call, options: ReviewOptions): AsyncGenerator<T[], void> {
  const { engine, signal, onWarning, onProgress } = options;
  await init();
  const call = refusing(InputError, begin);
  try {
    let rested = performance.now();
    let reached = 0;
    for (;;) {
      signal?.throwIfAborted();
      const step = JSON.parse(call.step()) as Step<T>;
      for (const warning of step.warnings) onWarning?.(warning);
      if (step.progress) {
        // The weighing of a game returns to earlier moves, and a bar must not follow it back.
        reached = Math.max(reached, step.progress.done);
        onProgress?.({ ...step.progress, done: reached });
      }
      if (step.items.length > 0) yield step.items;
      if (step.fault) {
        throw "input" in step.fault ? new InputError(step.fault.input) : new EngineError(step.fault.engine);
      }
      if (step.done) return;
      if (step.question && typeof engine === "object") {
        call.answer(await unlessAborted(ask(engine, step.question), signal));
      }
      if (performance.now() - rested > SLICE) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
    }
  } finally {
    call.free();
  }
}

async function ask(engine: Engine, question: Search | "reset"): Promise<string> {
  try {
    if (question === "reset") await engine.reset?.();
    const lines: unknown = question === "reset" ? [] : await engine.search(question);
    return JSON.stringify(lines ?? null);
  } catch (cause) {
    throw cause instanceof EngineError ? cause : new EngineError(`the engine failed: ${String(cause)}`, { cause });
  }
}

/** A stop does not wait for a slow engine. */
function unlessAborted<T>(answer: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => {
      reject(signal?.reason as Error);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    answer.finally(() => signal?.removeEventListener("abort", abort)).then(resolve, reject);
  });
}
