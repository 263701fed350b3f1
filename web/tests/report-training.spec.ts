import { spawnSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { board, button, drag, expectBoard } from "./app/page";
import { TACTICA, test, themeList } from "./report/open";
import { AWKWARD, CHASE, FORK, GAMES, jsonl, RANKS, SAAVEDRA, TWO_MATES } from "./training/cases";
import { play, prompt, solve } from "./training/solving";

const places = (page: Page) => page.getByRole("navigation", { name: "Exercises" }).getByRole("button");

test("a second mate is accepted, by dragging and from the keyboard", async ({ page, file, report }) => {
  await report(["tag", file("puzzles.csv", TWO_MATES)]);
  await button(page, "Train").click();
  await drag(page, "d1", "d8");
  await expect(prompt(page)).toHaveText("SolvedRd8# is right.");
  await page.keyboard.press("Enter");
  await expect(prompt(page)).toContainText("Black to move");
  await page.locator("[data-square=a4]").focus();
  // Black is at the bottom, so c2 is two to the left of a4 and two up.
  for (const key of ["Enter", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(prompt(page)).toHaveText("SolvedQxc2# is right.");
  await button(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "2 of 2 solved" })).toBeVisible();
});

test("the solution is hidden, and a look at it is not undone by a reload", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl({ ...FORK, Themes: "fork" }, CHASE))]);
  await button(page, "Train").click();
  for (const key of ["ArrowRight", "End"]) await page.keyboard.press(key);
  await expectBoard(page, FORK.fen);
  expect(await page.locator(".round").textContent()).not.toMatch(/fork|Nf4/i);
  await expect(board(page).locator(".arrow")).toHaveCount(0);
  await page.keyboard.press("s");
  await expect(prompt(page)).toContainText("Solution shown");
  await page.reload();
  await solve(page, "g2f4", "f4e2");
  await expect(prompt(page)).toContainText("Finished with help");
  await button(page, "Next").click();
  await solve(page, "g4g5", "d1d5");
  await expect(prompt(page)).toContainText("Solved");
  await page.reload();
  await expect(page.getByRole("heading", { name: "1 of 2 solved" })).toBeVisible();
  await button(page, "Repeat the 1 that failed").click();
  await expectBoard(page, FORK.fen);
});

test("another mate in two is accepted", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl({ fen: "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", moves: "Ra7 Kg8 Rb8#" }))]);
  await button(page, "Train").click();
  await solve(page, "b1b7", "a2a8");
  await expect(prompt(page)).toHaveText("SolvedRa8# is right.");
});

test("leaving for the solutions fails nothing, and lets nothing more count as solved", async ({
  page,
  file,
  report,
}) => {
  await report(["tag", file("puzzles.csv", TWO_MATES)]);
  for (const name of ["Train", "Show solutions", "Train"]) await button(page, name).click();
  await expect(places(page)).toHaveText(["1", "2"]);
  await play(page, "f1f8");
  await button(page, "Next").click();
  await play(page, "c8c2");
  await expect(prompt(page)).toContainText("It does not count");
  await button(page, "See the score").click();
  await expect(page.locator(".round-score")).toContainText("0 of 2 solved2 not counted");
  await button(page, "Start the round again").click();
  await play(page, "f1f8");
  await expect(prompt(page)).toContainText("Solved");
});

test("a second tab adds to the progress, and wipes none", async ({ page, context, file, report }) => {
  await report(["tag", file("puzzles.csv", TWO_MATES)]);
  await button(page, "Train").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Exercise 2").click();
  await play(page, "f1f8");
  await expect(places(other)).toHaveText(["✓", "2"]);
  await play(other, "c8c2");
  await expect(places(page)).toHaveText(["✓", "✓"]);
  await page.reload();
  await expect(page.getByRole("heading", { name: "2 of 2 solved" })).toBeVisible();
});

test("a wrong move is refuted on the board, with its message on the screen", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl(RANKS, CHASE))]);
  await button(page, "Train").click();
  await play(page, "d1e1");
  await expect(prompt(page)).toContainText("Re1 allows mate.");
  await expectBoard(page, "6k1/5ppp/8/8/8/8/1q1R1PPP/4r1K1");
  for (const part of [board(page), prompt(page), button(page, "Try again")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await button(page, "Exercise 2").click();
  await play(page, "d1d5");
  await expectBoard(page, "6k1/5ppp/8/3n4/6P1/7P/5P2/6K1");
  await button(page, "Try again").click();
  await play(page, "h3h4");
  await expect(prompt(page)).toContainText("h4 is not the move of this line.");
  await expectBoard(page, CHASE.fen);
});

test("a pawn is asked what it becomes, and a browser that stores nothing is told of", async ({
  page,
  file,
  report,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await report(["tag", file("lines.jsonl", jsonl(SAAVEDRA))]);
  await button(page, "Train").click();
  await play(page, "c7c8");
  await button(page, "rook").click();
  await expect(prompt(page)).toContainText("c8=R is right. After Ra4, what next?");
  await play(page, "c2b3");
  await expect(prompt(page)).toContainText("Solved");
  await expect(page.getByRole("alert")).toContainText("will not store your progress");
});

test("a worksheet has its title, theme and ratings, six positions a sheet, and then the solutions", async ({
  page,
  file,
  report,
  browserName,
}) => {
  const forks = Array.from({ length: 12 }, (_, n) => ({ ...FORK, Rating: 900 + 10 * n }));
  await report(["tag", file("lines.jsonl", jsonl(CHASE, ...forks))]);
  await themeList(page).selectOption("fork");
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event("beforeprint"))));
  await button(page, "Worksheet").click();
  await expect(page.getByLabel("Title")).toHaveAttribute("placeholder", "Fork worksheet");
  await page.getByLabel("Title").fill(AWKWARD);
  await button(page, "Print").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading")).toHaveText([AWKWARD, `Solutions: ${AWKWARD}`]);
  await expect(page.locator(".about")).toHaveText("Theme: Fork · Ratings 900–1010 · lines.jsonl");
  await expect(page.locator("figcaption").nth(1)).toHaveText(/Black to move\s*910/);
  await expect(page.locator(".board:visible")).toHaveCount(12);
  await expect(page.locator(".exercises .arrow")).toHaveCount(0);
  await expect(page.locator(".solutions li").first()).toContainText("1… Nf4+ 2. Ke3 Nxe2");
  // Only Chromium prints to a file.
  for (const format of browserName === "chromium" ? ["A4", "Letter"] : []) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(3);
  }
});

test("a printed exercise shows the move before it, so that en passant can be seen", async ({ page, file, report }) => {
  const [before, after] = ["4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 40", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 41"];
  await report([
    "tag",
    file(
      "lines.jsonl",
      jsonl({ fen: after, setup: { fen: before, move: "d7d5" }, moves: "exd6" }, { fen: after, moves: "exd6" }),
    ),
  ]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".exercises .blank")).toContainText(["40… d5", "40… d5"]);
  await expect(page.locator(".exercises .arrow[data-move=d7d5]")).toHaveCount(2);
});

const reviewOf = (...args: string[]) =>
  spawnSync(TACTICA, ["review", ...args, "--explain", "--to", "jsonl"]).stdout.toString();

test("homework asks for a safe move in place of a blunder, refutes that, and takes any other", async ({
  page,
  file,
  report,
}) => {
  // A pawn attacks the knight, which has three safe squares.
  const fen = "rnbqkb1r/ppp2ppp/4pn2/3pP3/3P4/2N5/PPP2PPP/R1BQKBNR b KQkq - 0 4";
  const games = file("games.pgn", `[Black "Player"]\n[FEN "${fen}"]\n\n4... h6 5. exf6 *\n`);
  await report(["homework", file("review.jsonl", reviewOf(games, "--player", "Player", "--allowed"))]);
  await expect(prompt(page)).toContainText(/safe move/);
  await play(page, "h7h6");
  await expect(prompt(page)).toContainText("h6 is not safe.");
  await expect(page.locator(".variation", { hasText: "Refutation" })).toContainText("exf6");
  await button(page, "Try again").click();
  await play(page, "f6e4");
  await expect(prompt(page)).toContainText("Finished");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".exercises .blank")).toContainText(/safe move/);
});

test("homework opens with its solutions hidden, and prints under its title", async ({ page, file, report }) => {
  const review = reviewOf("--engine", "none", file("games.pgn", GAMES), "--player", AWKWARD);
  await report(["homework", file("review.jsonl", review), "--title", "Week 1"]);
  await expect(prompt(page)).toContainText("Find the best answer to 2. g4.");
  await play(page, "d8h4");
  await expect(page.locator(".round")).toContainText("You played d5");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".worksheet h1")).toHaveText("Week 1");
  await expect(page.locator(".about")).toHaveText(/^Theme: Checkmate · Rating \d+$/);
});
