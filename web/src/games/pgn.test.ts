import { readGames } from "tactica";
import { expect, test } from "vitest";
import { framesOf, pgnOf, playedAt } from "./pgn";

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
  const times = tags.map((tag) => playedAt(`${tag}\n\n1. e4 *`));
  expect([...new Set(times)].sort()).toEqual(times);
});

test("games of Lichess's from one day sort by their times", async () => {
  const game = (hour: number) => ({ players: {}, moves: "e4", createdAt: Date.UTC(2024, 2, 9, hour) });
  const { games } = await readGames([20, 8].map((hour) => JSON.stringify(game(hour))).join("\n"));
  expect(games.map(pgnOf).map(playedAt)).toEqual(["20240309 200000", "20240309 080000"]);
});
