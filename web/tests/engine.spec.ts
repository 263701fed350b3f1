import { expect } from "@playwright/test";
import { FOOLS_MATE, MISSED_FORK, addFile, expectReviewed, pgn, review } from "./app/games";
import { button, region, test } from "./app/page";

/** Ra8 is mate. */
const MATE = "#/position?fen=6k1/8/6K1/8/8/8/8/R7+w+-+-+0+1";

test("Stockfish scores where its files are at hand, and a review stands until Stockfish has made it anew", async ({
  page,
}) => {
  await review(page, pgn("Player", "Opponent", MISSED_FORK));
  await expectReviewed(page, 1);
  await expect(page.getByRole("contentinfo")).toContainText("Engine: the built-in search");
  await expect(page.getByRole("alert")).toBeHidden();

  await page.goto("real/#/games?tab=moments");
  await expect(page.getByRole("contentinfo")).toContainText(/Engine: Stockfish \d+ Lite/);
  // Stop is pressed in the very next frame, long before a worker can have started.
  await expect(button(page, "Review with Stockfish")).toBeEnabled();
  await button(page, "Review with Stockfish").evaluate(async (again: HTMLElement) => {
    const row = again.parentElement;
    again.click();
    await new Promise(requestAnimationFrame);
    row?.querySelector("button")?.click();
  });
  await page.reload();
  await expect(page.getByText("1 game reviewed, scored by the built-in search.")).toBeVisible();
  await button(page, "Review with Stockfish").click();
  await expect(page.getByText(/1 game reviewed, scored by Stockfish \d+ Lite/)).toBeVisible();
  await expect(page.getByRole("link", { name: "5. O-O instead of Qa4+" })).toBeVisible();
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

for (const fault of ["silent", "stalled"]) {
  test(`an engine that hangs (${fault}) does not hold up the built-in search`, async ({ page, browserName }) => {
    test.skip(browserName === "firefox", "it is the same timer");
    await page.goto(`${fault}/${MATE}`);
    await expect(region(page, "Tactic")).toContainText("Ra8#");
    await expect(page.getByRole("alert")).toContainText("The built-in search goes on in its place");
  });
}

test("a game that waits for Stockfish gets a first look, which is not saved", async ({ page }) => {
  await page.goto("slow/#/games");
  await expect(page.getByRole("contentinfo")).toContainText("Engine: Fragile");
  await addFile(page, pgn("Player", "Opponent", FOOLS_MATE));
  await button(page, "Player 1 game").click();
  await page.locator(".game-row").click();
  await expect(page.getByText("This is a first look")).toBeVisible();
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("2. g4 Blunder");
  await page.goBack();
  await expect(page.getByText("0 of 1 game reviewed")).toBeVisible();
});

test("an error's banner goes when the error has gone", async ({ page, context, browserName }) => {
  test.skip(browserName === "firefox", "WebDriver BiDi does not route a worker's requests");
  await context.route("**/worker.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("The analysis could not be started");
  await context.unroute("**/worker.js");
  await page.goto(`./${MATE}`);
  await expect(region(page, "Tactic")).toContainText("Ra8#");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a review goes on when the engine dies in it", async ({ page }) => {
  await review(page, pgn("Player", "Opponent", FOOLS_MATE));
  await expectReviewed(page, 1);
  await page.goto("dying/#/games");
  await button(page, "Review with Stockfish").click();
  await expect(page.getByRole("alert")).toContainText(/Stockfish failed.*out of memory/);
  await expectReviewed(page, 1);
  await expect(page.getByText("scored by the built-in search.")).toBeVisible();
  await button(page, "Dismiss").first().click();
  await expect(page.getByRole("alert")).toBeHidden();
});
