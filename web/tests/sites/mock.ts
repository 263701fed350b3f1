/** Lichess and Chess.com on loopback, as their API documentation describes them. A path begins with the host's name. */

import { once } from "node:events";
import { type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface MockGame {
  /** Eight characters. */
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  moves: string;
  variant?: string;
  isUnderWay?: boolean;
}

/** The only user that the sites know, who has White in every game. */
export const USER = "Player";

function pgnOf({ id, at, moves, variant }: MockGame): string {
  const [day = "", time = ""] = new Date(at).toISOString().split(/[T.]/);
  const result = /(1-0|0-1)$/.exec(moves)?.[0] ?? "*";
  const tags = {
    White: USER,
    Black: `Opponent-${id}`,
    Result: result,
    UTCDate: day.replaceAll("-", "."),
    UTCTime: time,
  };
  const all = Object.entries({ ...tags, TimeControl: "300+0", ...(variant && { Variant: variant }) });
  return `${all.map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n`;
}

const monthOf = ({ at }: MockGame) => new Date(at).toISOString().slice(0, 7).replace("-", "/");

function onLichess(game: MockGame, query: URLSearchParams): string {
  const pgn = query.get("clocks") === "true" ? pgnOf(game) : pgnOf(game).replace(/\{[^}]*\}/g, "");
  return JSON.stringify({
    ...{ id: game.id, rated: true, variant: game.variant ?? "standard", speed: "blitz", perf: "blitz" },
    ...{ createdAt: game.at, lastMoveAt: game.at + 1000, status: game.isUnderWay ? "started" : "resign" },
    players: { white: { user: { name: USER } }, black: { user: { name: `Opponent-${game.id}` } } },
    ...(query.get("pgnInJson") === "true" && { pgn }),
  });
}

export class Sites {
  games: MockGame[] = [];
  /** The path and the query of each request so far. */
  readonly asked: string[] = [];
  /** A status with which to refuse every request. */
  refusal?: number;
  /** Lichess's stream breaks off within the game after so many. */
  cutAfter?: number;
  /** The most requests that were open at once. */
  mostAtOnce = 0;
  private open = 0;
  private readonly server = createServer((request, response) => this.answer(request, response));

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Where the mock has an address of the real site. */
  local(address: string): string {
    return address.replace("https://", `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`);
  }

  private answer(request: IncomingMessage, response: ServerResponse) {
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.open);
    this.asked.push(request.url ?? "");
    response.setHeader("Access-Control-Allow-Origin", "*");
    const { pathname, searchParams } = new URL(request.url ?? "", "http://mock");
    // An answer takes a moment, in which a second request would be seen to overlap it.
    setTimeout(() => {
      this.open--;
      const body = this.refusal ? undefined : this.body(pathname, searchParams, request.headers.accept);
      response.statusCode = this.refusal ?? (body === undefined ? 404 : 200);
      if (this.cutAfter === undefined || !body) return void response.end(body ?? '{"error":"Not found"}');
      const lines = body.split("\n");
      const sent = [...lines.slice(0, this.cutAfter), lines[this.cutAfter]?.slice(0, 40)];
      response.end(sent.join("\n"));
    }, 5);
  }

  private body(path: string, query: URLSearchParams, accept?: string): string | undefined {
    const oldestFirst = this.games.toSorted((a, b) => a.at - b.at);
    if (
      path.toLowerCase() === `/lichess.org/api/games/user/${USER.toLowerCase()}` &&
      accept === "application/x-ndjson"
    ) {
      const fits = ({ at, isUnderWay }: MockGame) =>
        at >= Number(query.get("since") ?? 0) && (!isUnderWay || query.get("ongoing") === "true");
      const latest = oldestFirst
        .filter(fits)
        .reverse()
        .slice(0, Number(query.get("max") ?? Infinity));
      return latest.map((game) => `${onLichess(game, query)}\n`).join("");
    }
    const one = this.games.find(({ id }) => path === `/lichess.org/game/export/${id}`);
    if (one && accept === "application/json") return onLichess(one, query);

    const root = `/api.chess.com/pub/player/${USER.toLowerCase()}/games/`;
    if (!path.startsWith(root)) return undefined;
    const finished = oldestFirst.filter(({ isUnderWay }) => !isUnderWay);
    if (path === `${root}archives`)
      return JSON.stringify({ archives: [...new Set(finished.map((game) => `https:/${root}${monthOf(game)}`))] });
    const games = finished.filter((game) => path === root + monthOf(game));
    return JSON.stringify({
      games: games.map((game) => ({
        ...{ white: { username: USER }, black: { username: `Opponent-${game.id}` } },
        ...{ end_time: game.at / 1000, time_control: "300", rules: game.variant ?? "chess" },
        ...(game.variant !== "bughouse" && { pgn: pgnOf(game) }),
      })),
    });
  }
}
