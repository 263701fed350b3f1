/** Chess.com's Published-Data API: the list of a player's monthly archives, and the archives. */

import * as v from "valibot";
import { type Asked, type Ending, type Site, brokenOff, refused, request, unknownUser } from "./site";

const NAME = "Chess.com";
const HOST = "api.chess.com";

/** The API does not say in which time zone a month ends. */
const MARGIN_MS = 24 * 60 * 60 * 1000;

/** The list has the oldest month first. A game of bughouse has no `pgn`. */
const list = v.object({ archives: v.array(v.pipe(v.string(), v.regex(/\d{4}\/\d\d$/))) });
const archive = v.object({
  games: v.array(v.object({ end_time: v.number(), rules: v.string(), pgn: v.optional(v.string()) })),
});

/** `2024/03` */
const monthOf = (time: number) => new Date(time).toISOString().slice(0, 7).replace("-", "/");

async function get<T>(shape: v.GenericSchema<unknown, T>, path: string, { user, signal }: Asked): Promise<T> {
  const address = `https://${HOST}/pub/player/${encodeURIComponent(user.toLowerCase())}/games/${path}`;
  const response = await request(NAME, address, "application/json", signal);
  if (path === "archives" && [404, 410].includes(response.status)) throw unknownUser(NAME, user);
  if (response.status === 429) throw new Error(`${NAME} has had too many requests. Try again in a moment.`);
  if (!response.ok) throw refused(NAME, response);
  try {
    return v.parse(shape, await response.json());
  } catch (cause) {
    throw brokenOff(NAME, cause);
  }
}

/** One request waits for the last, as the site limits only those that come together. */
async function* games(asked: Asked): AsyncGenerator<string[], Ending> {
  const { since = 0, most } = asked;
  const { archives } = await get(list, "archives", asked);
  const months = archives.map((address) => address.slice(-7)).filter((month) => month >= monthOf(since - MARGIN_MS));
  let [room, after] = [most, since];
  for (const month of months.reverse()) {
    if (room === 0) break;
    const all = (await get(archive, month, asked)).games;
    const latest = all
      .filter((game) => game.end_time * 1000 >= since)
      .sort((a, b) => b.end_time - a.end_time)
      .slice(0, room);
    room -= latest.length;
    after = Math.max(after, ...latest.map((game) => game.end_time * 1000 + 1));
    if (latest.length > 0) yield latest.map(({ pgn = "", rules }) => JSON.stringify({ pgn, rules }));
  }
  return { since: after || undefined, isCapped: room === 0 };
}

export const chesscom: Site = { name: NAME, host: HOST, games };
