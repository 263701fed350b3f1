import { Watched } from "../ui/watched";
import type { Calls } from "./calls";
import type { Context, EngineStatus, Reply, Request } from "./messages";

export type Args<K extends keyof Calls> = Parameters<Calls[K]> extends [unknown, ...infer Rest] ? Rest : [];
export type Result<K extends keyof Calls> = Awaited<ReturnType<Calls[K]>>;
type News<K extends keyof Calls> = Parameters<Calls[K]>[0] extends Context<infer Told> ? Told : never;

export interface CallOptions<K extends keyof Calls> {
  signal?: AbortSignal;
  onNews?: (news: News<K>) => void;
}

interface Waiting {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
  onNews?: (news: never) => void;
}

/** Which engine scores, once that is known. */
export const engineStatus = new Watched<EngineStatus | undefined>(undefined);

/** Why the analysis could not be started. It is cleared by the next answer that a worker gives. */
export const breakdown = new Watched<string | undefined>(undefined);

/** A failure stands, and a second worker's wait for Stockfish is no news. */
function hearEngine(status: EngineStatus) {
  const known = engineStatus.value;
  if (!known?.failure && !(known && status.isLate)) engineStatus.set(status);
}

/** One worker, and the calls that wait for it. */
export class Channel {
  isClosed = false;
  private readonly worker = new Worker(new URL("./main.ts", import.meta.url), { type: "module" });
  private readonly waiting = new Map<number, Waiting>();
  private count = 0;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    this.worker.onerror = () =>
      this.close(new Error("The analysis could not be started. Reload the page to try again."));
  }

  call<K extends keyof Calls>(call: K, args: Args<K>, { signal, onNews }: CallOptions<K>): Promise<Result<K>> {
    const id = this.count++;
    const stop = () => {
      this.send({ id, stop: true });
      this.waiting.get(id)?.reject(signal?.reason as Error);
    };
    return new Promise<Result<K>>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", stop);
      this.waiting.set(id, { resolve, reject, onNews });
      this.send({ id, call, args, known: engineStatus.value });
    }).finally(() => {
      this.waiting.delete(id);
      signal?.removeEventListener("abort", stop);
    });
  }

  /** Ends the worker and its engine at once, whatever they are doing. */
  close(reason = new Error("The analysis was stopped.")): void {
    this.isClosed = true;
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(reason);
  }

  private send(request: Request<Calls>): void {
    this.worker.postMessage(request);
  }

  private hear(reply: Reply): void {
    if ("engine" in reply) return hearEngine(reply.engine);
    if ("result" in reply && breakdown.value) breakdown.set(undefined);
    const waiting = this.waiting.get(reply.id);
    if ("news" in reply) waiting?.onNews?.(reply.news as never);
    else if ("result" in reply) waiting?.resolve(reply.result as never);
    else waiting?.reject(new Error(reply.error));
  }
}
