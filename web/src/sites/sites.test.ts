import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type MockGame, Sites, USER } from "../../tests/sites/mock";
import { messageOf } from "../ui/words";
import { SITES, type SiteKey, userOf } from ".";
import { fetchGame, gameLinkOf } from "./lichess";

const { fetch } = globalThis;
const on = (month: number, day: number, more?: Partial<MockGame>): MockGame => ({
  id: `game0${month}0${day}`,
  at: Date.UTC(2024, month - 1, day),
  moves: "1. e4 e5 *",
  ...more,
});

let sites: Sites;
beforeEach(async () => {
  sites = await new Sites().start();
  sites.games = [on(1, 5), on(2, 5), on(3, 5), on(3, 6)];
  vi.stubGlobal("navigator", { onLine: true });
  vi.stubGlobal("fetch", (address: string, options: RequestInit) => fetch(sites.local(address), options));
});
afterEach(() => sites.stop());

/** The ids of the games that came, and how it ended. */
async function fetched(site: SiteKey, more: { user?: string; since?: number; most?: number } = {}) {
  const coming = SITES[site].games({ user: USER, most: 20, signal: new AbortController().signal, ...more });
  const ids: string[] = [];
  try {
    let next = await coming.next();
    for (; !next.done; next = await coming.next())
      ids.push(...next.value.map((text) => /game\d{4}/.exec(text)?.[0] ?? ""));
    return { ids, ...next.value };
  } catch (error) {
    return { ids, error: messageOf(error) };
  }
}

describe.each(["lichess", "chesscom"] as const)("%s", (site) => {
  test("the latest games come first, one request at a time, and then only the new ones", async () => {
    const first = await fetched(site, { most: 3 });
    expect(first).toMatchObject({ ids: ["game0306", "game0305", "game0205"], isCapped: true });
    const since = "since" in first ? first.since : undefined;
    expect(await fetched(site, { since })).toEqual({ ids: [], since, isCapped: false });
    sites.games.push(on(3, 7), on(4, 2));
    expect((await fetched(site, { since })).ids).toEqual(["game0402", "game0307"]);
    expect(sites.mostAtOnce).toBe(1);
    expect(sites.asked.filter((path) => path.endsWith("2024/01"))).toEqual([]);
  });

  test("an unknown name, no games, a fault of the site and no network are told apart", async () => {
    expect(await fetched(site, { user: "nobody" })).toEqual({
      ids: [],
      error: `${SITES[site].name} has no player named nobody.`,
    });
    sites.games = [];
    expect(await fetched(site)).toEqual({ ids: [], since: undefined, isCapped: false });
    sites.refusal = 503;
    expect(await fetched(site)).toEqual({ ids: [], error: expect.stringContaining("status 503") as string });
    vi.stubGlobal("navigator", { onLine: false });
    vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
    expect(await fetched(site)).toEqual({ ids: [], error: expect.stringContaining("You are offline") as string });
  });
});

test("a stream that is cut gives the games before the cut, and no time from which to go on", async () => {
  sites.cutAfter = 2;
  const broken = expect.stringContaining("broke off") as string;
  expect(await fetched("lichess")).toEqual({ ids: ["game0306", "game0305"], error: broken });

  const line = new TextEncoder().encode(
    `${JSON.stringify({ createdAt: 1, status: "mate", variant: "", pgn: "game0101" })}\n`,
  );
  let pulls = 0;
  const pull = (stream: ReadableStreamDefaultController) =>
    pulls++ === 0 ? stream.enqueue(line) : void setTimeout(() => stream.error(new TypeError("terminated")));
  vi.stubGlobal("fetch", () => Promise.resolve(new Response(new ReadableStream({ pull }))));
  expect(await fetched("lichess")).toEqual({ ids: ["game0101"], error: broken });
});

test("a game that is under way is neither given nor passed over", async () => {
  const slow = on(2, 9, { isUnderWay: true });
  sites.games.push(slow);
  expect(await fetched("lichess", { since: Date.UTC(2024, 1, 6) })).toMatchObject({
    ids: ["game0306", "game0305"],
    since: slow.at,
  });
  await expect(fetchGame(slow.id)).rejects.toThrow("still being played");
});

test("after a 429 Lichess is asked nothing for a minute", async () => {
  const now = vi.spyOn(Date, "now").mockReturnValue(1_000_000);
  sites.refusal = 429;
  expect(await fetched("lichess")).toEqual({ ids: [], error: expect.stringContaining("in 60 seconds") as string });
  sites.refusal = undefined;
  now.mockReturnValue(1_059_000);
  await expect(fetchGame("game0105")).rejects.toThrow("Try again in 1 second.");
  expect(sites.asked).toHaveLength(1);
  now.mockReturnValue(1_060_000);
  expect(await fetchGame("game0105")).toContain("1. e4 e5");
  now.mockRestore();
});

test("a name, a profile and a game are told from their links, and nothing else goes into an address", () => {
  expect(userOf(" @Some_one ", "chesscom")).toEqual({ site: "chesscom", user: "Some_one" });
  expect(userOf("https://lichess.org/@/Player/all", "chesscom")).toEqual({ site: "lichess", user: "Player" });
  expect(userOf("chess.com/member/player?x", "lichess")).toEqual({ site: "chesscom", user: "player" });
  for (const text of ["..", "a/b", "a?max=1", "a b"]) expect(() => userOf(text, "lichess")).toThrow("A user name has");
  expect(gameLinkOf("https://lichess.org/abcdEFGH/black#12")).toEqual({ id: "abcdEFGH", side: "black", ply: 12 });
  expect(gameLinkOf("lichess.org/abcdEFGH1234")).toEqual({ id: "abcdEFGH" });
  for (const text of ["https://lichess.org/study/abcdEFGH", "https://lichess.org.example/abcdEFGH", "abcdEFGH"])
    expect(gameLinkOf(text)).toBeUndefined();
});
