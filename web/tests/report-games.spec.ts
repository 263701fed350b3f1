import { expect } from "@playwright/test";
import { CLOCKED, MISSED_FORK, pgn } from "./app/games";
import { arrow, button, expectBoard, expectUsable, region, tap } from "./app/page";
import { test } from "./report/open";
import { AWKWARD } from "./training/cases";
import { prompt } from "./training/solving";

test("an annotated game has its board, its marks and a graph to click through", async ({ page, file, report }) => {
  await report(["annotate", file("game.pgn", pgn(AWKWARD, "Opponent", CLOCKED))]);
  await expect(page.locator(".game-head")).toContainText(`${AWKWARD} – Opponent`);
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("2. g4 Blunder");
  await expect(arrow(page, "threat", "d8h4")).toBeAttached();
  await expect(region(page, "The game")).toContainText(/\d+%/);
  await expectUsable(page);
  await button(page, "Retry").click();
  await tap(page, "g2", "g4");
  await expect(prompt(page)).toContainText("g4 allows mate");
  await button(page, "Back to the game").click();

  const graph = page.getByRole("slider", { name: "Graph of the score" });
  await graph.click({ position: { x: ((await graph.boundingBox())?.width ?? 0) / 4, y: 30 } });
  await page.reload();
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR");
  await expect(page.locator("b")).toHaveCount(0);
});

test("several games have a list, the player's habits, and a word on one that cannot be read", async ({
  page,
  file,
  report,
}) => {
  const hung = "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 *";
  const games = [
    pgn("Player", "Opponent", hung),
    pgn("Player", "Rival", MISSED_FORK),
    pgn("Player", "Rival", "1. Ke3 *"),
  ];
  await report(["annotate", file("games.pgn", games.join("")), "--player", "Player"], 1);
  await expect(page.getByRole("alert")).toContainText(/1 game could not be read.*Ke3/s);
  await page.getByText("Habits", { exact: true }).click();
  await expect(region(page, "Habits").getByRole("heading").first()).toBeVisible();
  await expectUsable(page);
  await page.locator(".habits > li", { hasText: "3. Ng5" }).getByText("See the moves").click();
  await page.getByRole("link", { name: /^3\. Ng5/ }).click();
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("3. Ng5 Blunder");
  await page.goBack();
  await page.locator(".game-row", { hasText: "Rival" }).click();
  await expect(page.locator(".game-head")).toContainText("Player – Rival");
  await button(page, "Previous game").click();
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("3. Ng5 Blunder");
  await page.goBack();
  await expect(page.locator(".game-row")).toHaveCount(2);
});
