import { expect } from "@playwright/test";
import { FOOLS_MATE, MISSED_FORK, pgn, review } from "./app/games";
import { button, region, test } from "./app/page";

/** Ra8 is mate. */
const MATE = "#/position?fen=6k1/8/6K1/8/8/8/8/R7+w+-+-+0+1";

test("Stockfish scores where its files are at hand, and can go over the built-in search's review", async ({ page }) => {
  await review(page, pgn("Player", "Opponent", MISSED_FORK));
  await expect(page.getByText("1 game reviewed, scored by the built-in search.")).toBeVisible();
  await expect(page.getByRole("contentinfo")).toContainText("Engine: the built-in search");
  await expect(page.getByRole("alert")).toBeHidden();

  await expect(page.getByText("The review is finished.")).toBeAttached();
  await page.goto("real/#/games");
  await expect(page.getByRole("contentinfo")).toContainText(/Engine: Stockfish \d+ Lite/);
  await button(page, "Review with Stockfish").click();
  await expect(page.getByText(/1 game reviewed, scored by Stockfish \d+ Lite/)).toBeVisible();
  await expect(page.locator(".moment")).toContainText(["5. O-O instead of Qa4+"]);
  await page.goto(`real/${MATE}`);
  await expect(region(page, "Tactic")).toContainText("Ra8#");
  await expect(page.getByRole("alert")).toBeHidden();
});

for (const fault of ["cut-module", "bad-script"]) {
  test(`an engine that fails to load (${fault}) is reported, and the built-in search answers`, async ({ page }) => {
    await page.goto(`${fault}/${MATE}`);
    await expect(page.getByRole("alert")).toContainText("Stockfish failed");
    await expect(region(page, "Tactic")).toContainText("Ra8#");
    await expect(page.getByRole("contentinfo")).toContainText("Engine: the built-in search");
  });
}

test("a review goes on when the engine dies in it", async ({ page }) => {
  await review(page, pgn("Player", "Opponent", FOOLS_MATE), "dying");
  await expect(page.getByRole("alert")).toContainText(/Stockfish failed.*out of memory/);
  await expect(page.getByText("1 game reviewed, scored by the built-in search.")).toBeVisible();
  await expect(page.locator(".moment")).toContainText(["2. g4 allowed Qh4#"]);
});
