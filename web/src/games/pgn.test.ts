import { readGames } from "tactica";
import { expect, test } from "vitest";
import { framesOf, pgnOf, playedAt, savedGameOf, tagsOf } from "./pgn";
import { gamesOf, playersOf } from "./players";
import { Shelf } from "./sameness";

test.each([
  ['[White "A \\"quoted\\" \\\\ name]"]\n[Black "B"]\n\n1. e4 {a note} (1. d4) e5 2. Nf3 *'],
  ['[Variant "Chess960"]\n[FEN "4k3/8/8/8/8/8/8/RK6 w A - 0 1"]\n\n1. O-O-O Ke7 *'],
  ['[FEN "4k3/8/8/8/8/8/p7/4K3 b - - 0 30"]\n\n30... a1=N *'],
])("a saved game is the game that was read: %s", async (text) => {
  const [game] = (await readGames(text)).games;
  if (!game) throw new Error("the game was not read");
  const pgn = pgnOf(game);
  const { white, black, fen, moves, san } = game;
  expect((await readGames(pgn)).games).toMatchObject([{ white, black, fen, moves }]);
  expect(framesOf(pgn).flatMap(({ move }) => move?.san ?? [])).toEqual(san);
});

test("games sort by their day and time, and one with no date is the oldest", () => {
  const tags = [
    '[Date "????.??.??"]',
    '[Date "2024.03.09"]',
    '[UTCDate "2024.03.09"]\n[UTCTime "08:00:00"]',
    '[Date "2024-03-09"]\n[EndTime "9:30:00 PDT"]',
    '[Date "2024.03.09"]\n[Time "??:??:??"]\n[EndTime "14:05:00 PDT"]',
    '[Date "2024.11.??"]',
    '[Date "2024.11.01"]',
  ];
  const times = tags.map((tag) => playedAt(tagsOf(`${tag}\n\n1. e4 *`)));
  expect([...new Set(times)].sort()).toEqual(times);
});

test("games of Lichess's from one day sort by their times", async () => {
  const game = (hour: number) => ({ players: {}, moves: "e4", createdAt: Date.UTC(2024, 2, 9, hour) });
  const { games } = await readGames([20, 8].map((hour) => JSON.stringify(game(hour))).join("\n"));
  expect(games.map(pgnOf).map(tagsOf).map(playedAt)).toEqual(["20240309 200000", "20240309 080000"]);
});

const saved = async (...texts: string[]) =>
  (await readGames(texts.join("\n\n"))).games.map((game) => savedGameOf(game, ""));

test("clocks and scores are saved, and are no part of a game's id", async () => {
  const text = '[White "A"]\n\n1. f3 {[%eval -0.6] [%clk 1:00:02]} e5 {[%clk 0:00:09]} 2. g4 {[%eval #-1]} Qh4# 0-1';
  const [noted, bare] = await saved(text, text.replace(/\{.*?\}/g, ""));
  const [before, after] = await Promise.all([text, noted?.pgn ?? ""].map((pgn) => readGames(pgn)));
  expect(before?.games[0]?.clocks).toEqual([3602, 9, null, null]);
  expect(after?.games).toMatchObject([{ clocks: before?.games[0]?.clocks, evals: before?.games[0]?.evals }]);
  expect(noted?.id).toBe(bare?.id);
});

test.each([
  ['[Annotator "Morphy"] [Date "2024.03.09"]', "1. e4 {[%clk 0:01:00]} e5 1-0", true],
  ['[Date "2024.??.??"] [Round "3"]', "1. e4 e5 *", true],
  ['[Date "2024.03.10"]', "1. e4 e5 *", false],
  ['[Site "https://lichess.org/bbbbbbbb"]', "1. e4 e5 *", false],
  ["", "1. e4 e5 2. Nf3 *", false],
])("a game with %s and %s is the same: %s", async (tags, moves, isSame) => {
  const names = '[White "A"] [Black "B"]';
  const first = `${names} [Date "2024.03.09"] [Site "https://lichess.org/aaaaaaaa"]\n\n1. e4 e5 *`;
  const [held, other] = await saved(first, `${names} ${tags}\n\n${moves}`);
  expect(held && other && new Shelf([held]).find(other) === held).toBe(isSame);
});

test("the players of saved games are those that the module counts", async () => {
  const names = ["Réti, Richard", "richard re\u0301ti", "Reti", "Richard Réti."];
  const texts = names.map((name, round) => `[White "${name}"] [Black "Other"] [Round "${round}"]\n\n1. e4 *`);
  const games = await saved(...texts);
  expect(playersOf({ games, reviews: [] })).toEqual((await readGames(texts.join("\n\n"))).players);
  expect(gamesOf({ games, reviews: [] }, "RÉTI RICHARD").map(({ side }) => side)).toEqual(["white", "white", "white"]);
});
