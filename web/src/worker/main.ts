/** The worker: runs the calls that the page asks for. */

import { messageOf } from "../ui/words";
import { type Calls, calls } from "./calls";
import { heed } from "./engine";
import type { Context, Reply, Request } from "./messages";
import { inAppWords } from "./wording";

const running = new Map<number, AbortController>();
const reply = (message: Reply) => postMessage(message);

async function serve(request: Request<Calls>) {
  const { id } = request;
  if ("stop" in request) return running.get(id)?.abort();
  if (request.known) heed(request.known);
  const stopper = new AbortController();
  running.set(id, stopper);
  try {
    const call = calls[request.call] as (context: Context<unknown>, ...args: unknown[]) => Promise<unknown>;
    const result = await call({ signal: stopper.signal, tell: (news) => reply({ id, news }) }, ...request.args);
    reply({ id, result });
  } catch (error) {
    reply({ id, error: inAppWords(messageOf(error)) });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<Request<Calls>>) => void serve(data));
