/** Lichess's API: "Export games of a user" and "Export one game". */

import * as v from "valibot";
import type { Color } from "../chess/position";
import { recall, remember } from "../ui/kept";
import { counted } from "../ui/words";
import { type Asked, type Ending, type Site, brokenOff, refused, request, unknownUser } from "./site";

const NAME = "Lichess";
const HOST = "lichess.org";
const WITH_NOTES = { pgnInJson: "true", clocks: "true", evals: "true", opening: "true" };

/** After a 429, Lichess wants no request for a minute. Every tab keeps to that, and so does a reload. */
const PAUSE_MS = 60_000;
const PAUSE_KEY = "tactica.lichess-pause";
let pausedUntil = 0;

const game = v.object({ createdAt: v.number(), status: v.string(), variant: v.string(), pgn: v.string() });
type Game = v.InferOutput<typeof game>;

const isUnderWay = ({ status }: Game) => status === "created" || status === "started";
const textOf = ({ pgn, variant }: Game) => JSON.stringify({ pgn, variant });

function keepPause() {
  const left = Math.max(pausedUntil, Number(recall(PAUSE_KEY) ?? 0)) - Date.now();
  if (left > 0 && left <= PAUSE_MS)
    throw new Error(`${NAME} asks for a minute's pause. Try again in ${counted(Math.ceil(left / 1000), "second")}.`);
}

async function get(path: string, query: Record<string, string>, accept: string, signal?: AbortSignal) {
  keepPause();
  const address = `https://${HOST}/${path}?${new URLSearchParams({ ...WITH_NOTES, ...query })}`;
  const response = await request(NAME, address, accept, signal);
  if (response.status === 429) {
    pausedUntil = Date.now() + PAUSE_MS;
    remember(PAUSE_KEY, String(pausedUntil));
    keepPause();
  }
  if (!response.ok && response.status !== 404) throw refused(NAME, response);
  return response;
}

/** The games of a stream, as many at a time as have come. Those before a break are given before it is thrown. */
async function* streamed({ body }: Response): AsyncGenerator<Game[]> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let isOpen = true; reader && isOpen;) {
      const { done, value = "\n" } = await reader.read();
      const lines = (rest + value).split("\n");
      rest = lines.pop() ?? "";
      isOpen = !done;
      yield lines.filter((line) => line.trim()).map((line) => v.parse(game, JSON.parse(line)));
    }
  } catch (cause) {
    throw brokenOff(NAME, cause);
  }
}

async function* games({ user, since, most, signal }: Asked): AsyncGenerator<string[], Ending> {
  // `since` goes by the start of a game. One that is under way is asked for, so that the next request begins with it.
  const query = { max: String(most), ongoing: "true", ...(since && { since: String(since) }) };
  const response = await get(`api/games/user/${encodeURIComponent(user)}`, query, "application/x-ndjson", signal);
  if (!response.ok) throw unknownUser(NAME, user);
  let [count, after, unfinished] = [0, since ?? 0, Infinity];
  for await (const some of streamed(response)) {
    count += some.length;
    after = Math.max(after, ...some.map(({ createdAt }) => createdAt + 1));
    unfinished = Math.min(unfinished, ...some.filter(isUnderWay).map(({ createdAt }) => createdAt));
    const finished = some.filter((one) => !isUnderWay(one));
    if (finished.length > 0) yield finished.map(textOf);
  }
  return { since: Math.min(after, unfinished) || undefined, isCapped: count >= most };
}

export const lichess: Site = { name: NAME, host: HOST, games };

/** A game's id has eight characters. A player's own link has four more. */
const LINK =
  /^(?:https?:\/\/)?(?:\w+\.)?lichess\.org\/([a-z\d]{8})(?:[\w-]{4})?(?:\/(white|black))?\/?(?:\?[^#]*)?(?:#(\d+)?.*)?$/i;

export function gameLinkOf(text: string): { id: string; side?: Color; ply?: number } | undefined {
  const [, id, side, ply] = LINK.exec(text.trim()) ?? [];
  return id ? { id, side: side?.toLowerCase() as Color | undefined, ply: ply ? Number(ply) : undefined } : undefined;
}

/** One finished game, as JSON that the module reads. */
export async function fetchGame(id: string, signal?: AbortSignal): Promise<string> {
  const response = await get(`game/export/${id}`, {}, "application/json", signal);
  if (!response.ok) throw new Error(`${NAME} has no game ${id}.`);
  const found = await response
    .json()
    .then((data) => v.parse(game, data))
    .catch((cause) => Promise.reject(brokenOff(NAME, cause)));
  if (isUnderWay(found)) throw new Error("That game is still being played. Open it when it is over.");
  return textOf(found);
}
