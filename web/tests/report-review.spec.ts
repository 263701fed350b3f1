import { expect } from "@playwright/test";
import { board, button, expectBoard } from "./app/page";
import { cards, chartRow, names, test, themeList } from "./report/open";
import { AWKWARD, GAMES, RANKS } from "./training/cases";

test("a bar of the chart opens just the moments that it counts, and a name stays text", async ({
  page,
  file,
  report,
}) => {
  await report(["review", "--engine", "none", file("games.pgn", GAMES), "--player", AWKWARD]);
  await expect(chartRow(page, "mate")).toHaveText("Checkmate111");
  await button(page, "Checkmate: 1 missed").click();
  await expect(themeList(page)).toHaveValue("mate");
  await expect(page.getByLabel("Outcome")).toHaveValue("missed");
  await expect(names(page)).toHaveText([`Opponent – ${AWKWARD}`]);
  await expect(page.locator(".story")).toContainText(`${AWKWARD} missed it.`);
  await expect(page.locator("b")).toHaveCount(0);
});

test("a motif has one count, whether or not it is in other moments too", async ({ page, file, report }) => {
  // The first pawn mates, so its promotion is no headline. The second only makes a queen.
  const game = (fen: string, moves: string) => `[FEN "${fen}"]\n\n${moves} *\n\n`;
  const games =
    game("6k1/1P3ppp/r7/8/8/8/5PPP/6K1 b - - 0 1", "1... Ra5 {[%eval #1]} 2. b8=Q#") +
    game(
      "1r6/P4ppk/7p/8/8/8/5PPP/6K1 w - - 0 1",
      "1. h3 {[%eval -4]} Rb7 {[%eval 4]} 2. a8=Q {[%eval 4]} Rc7 {[%eval 4]}",
    );
  await report(["review", "--engine", "none", file("games.pgn", games)]);
  await expect(page.locator(".entry .chip", { hasText: /^Promotion$/ })).toHaveCount(2);
  await expect(chartRow(page, "promotion")).toHaveText("Promotion10");
  await themeList(page).selectOption({ label: "Promotion" });
  await expect(page.locator(".matches")).toHaveText("1 moment");
});

test("a miss shows the move that was played and the one that wins", async ({ page, file, report, isMobile }) => {
  await report(["review", "--engine", "none", file("games.pgn", GAMES), "--player", AWKWARD]);
  if (isMobile) await page.getByText("What the words and scores mean").click();
  await expect(page.getByText("“Allowed” means that the player’s move gave the opponent one")).toBeVisible();
  await expect(page.getByText("Scores are in pawns")).toBeVisible();
  await page.getByLabel("Outcome").selectOption("missed");
  await expect(board(page).locator(".arrow.bad")).toHaveAttribute("data-move", "d7d5");
  await expect(board(page).locator(".arrow.good")).toHaveAttribute("data-move", "d8h4");
  await button(page, "2… d5").click();
  await expectBoard(page, "rnbqkbnr/ppp2ppp/8/3pp3/6P1/5P2/PPPPP2P/RNBQKBNR");

  await page.getByLabel("Outcome").selectOption("allowed");
  await expect(page.locator(".story")).toContainText(`${AWKWARD} allowed it.`);
  await expect(board(page).locator(".arrow.bad")).toHaveAttribute("data-move", "g2g4");
  await expect(board(page).locator(".arrow.threat")).toHaveAttribute("data-move", "d8h4");
});

test("a spoilt tactic shows the move that spoilt it", async ({ page, file, report }) => {
  const spoilt = "1. e4 c5 2. Nf3 d6 3. c3 Nf6 4. Be2 Nxe4 5. Qa4+ Bd7 6. Qb3 Nf6 *";
  await report(["review", file("games.pgn", `[White "Player"]\n\n${spoilt}\n`), "--player", "Player"]);
  await page.getByLabel("Outcome").selectOption("missed");
  await expect(page.locator(".variation", { hasText: "Spoilt by" })).toContainText("6. Qb3");
  await expect(board(page).locator(".arrow.bad")).toHaveAttribute("data-move", "a4b3");
});

test("a review with no moment says so", async ({ page, file, report }) => {
  await report(["review", "--engine", "none", file("games.pgn", "1. e4 e5 *\n")]);
  await expect(page.getByText("No moment was found in 1 game.")).toBeVisible();
  expect(await page.locator("body").innerText()).not.toContain("0 lines");
});

test("a judged move has its verdict, its refutation and the better move", async ({ page, report }) => {
  await report(["judge", "--fen", RANKS.fen, "--moves", "Re1"]);
  await expect(cards(page).getByRole("heading")).toContainText("1. Re1 blunder");
  await expect(page.locator(".story")).toContainText("Re1 allows mate");
  await expect(board(page).locator(".arrow.threat")).toHaveAttribute("data-move", "e8e1");
  await button(page, "1. Rxb2").click();
  await expectBoard(page, "4r1k1/5ppp/8/8/8/8/1R3PPP/3R2K1");
});

test("a threat says whose it is, and a quiet position has a card too", async ({ page, report }) => {
  await report(["threats", "--moves", "e4 e5 Bc4 Nc6 Qh5"]);
  await expect(cards(page).first().getByRole("heading")).toContainText("White threatens Qxf7#");
  await report(["threats", "--moves", "e4"]);
  await expect(cards(page).getByRole("heading")).toContainText("No threat was found");
});

test("a puzzle from a game is named by its players, with its rating", async ({ page, file, report }) => {
  await report(["puzzles", file("games.pgn", GAMES)]);
  await expect(names(page).first()).toHaveText(/^<\/script><b>x – Opponent · rated \d+$/);
});
