import { type Page, expect } from "@playwright/test";
import { FOOLS_MATE, pgn } from "./app/games";
import { arrow, button, expectBoard, expectUsable, region, tap, test } from "./app/page";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
/** Nf5+ forks the king and the queen. */
const FORK = "8/4q1N1/3k1p2/7P/6P1/6K1/8/8";
/** After 1. e4 e5 2. Bc4 Nc6 3. Qh5, which threatens Qxf7#. */
const SCHOLAR = "./#/position?moves=e2e4,e7e5,f1c4,b8c6,d1h5";

async function paste(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Show").click();
}

test("a pasted FEN gets its tactic, step by step, and the address shares it", async ({ page, context }) => {
  await page.goto("./");
  await expectUsable(page);
  await paste(page, `${FORK} w - -`);
  const tactic = region(page, "Tactic");
  await expect(tactic.getByRole("heading")).toHaveText("Fork");
  await expect(arrow(page, "good", "g7f5")).toBeAttached();

  await button(page, "Next move").click();
  await expectBoard(page, "8/4q3/3k1p2/5N1P/6P1/6K1/8/8");
  await expect(arrow(page, "plain", "f5e7")).toBeAttached();
  await expect(arrow(page, "plain", "f5d6")).toBeAttached();
  await expect(tactic.locator(".steps .current")).toContainText("Nf5+");
  await expect(region(page, "Threats")).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, FORK);

  const other = await context.newPage();
  await other.goto(page.url());
  await expectBoard(other, FORK);
});

test("a threat is shown and played, and a move that ignores it is refuted", async ({ page }) => {
  await page.goto(SCHOLAR);
  const threats = region(page, "Threats");
  await expect(threats).toContainText("Qxf7# is mate.");
  await expect(arrow(page, "threat", "h5f7")).toBeAttached();
  await threats.getByRole("button", { name: "4. Qxf7#" }).click();
  await expectBoard(page, "r1bqkbnr/pppp1Qpp/2n5/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR");
  await page.keyboard.press("Escape");

  await tap(page, "g8", "f6");
  const verdict = region(page, "Verdict");
  await expect(verdict.getByRole("heading")).toHaveText("3… Nf6 Blunder");
  await verdict.getByRole("button", { name: "4. Qxf7#" }).click();
  await expectBoard(page, "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectUsable(page);

  await page.goBack();
  await expectBoard(page, "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR");
});

test("a pasted game can be stepped through, and a try does not lose the rest of it", async ({ page }) => {
  await page.goto("./");
  await paste(page, pgn("Player", "Opponent", FOOLS_MATE));
  await expect(page.locator("p.notice")).toHaveText("Checkmate. Black wins.");
  await button(page, "Previous move").click();
  await button(page, "Previous move").click();
  await paste(page, "e4");
  await expectBoard(page, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5P2/PPPP2PP/RNBQKBNR");
  await region(page, "Moves").getByRole("button", { name: "2. g4" }).click();
  await expect(region(page, "Verdict")).toContainText("g4 allows mate by Qh4#");

  // In the text box, the arrow keys are the box's own.
  await page.getByRole("textbox").press("ArrowLeft");
  await expectBoard(page, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR");
});

test("a FEN may be followed by moves, or by the operations of EPD", async ({ page }) => {
  await page.goto("./");
  await paste(page, `${FORK} w - - 0 1 1. Nf5+ Kd7`);
  await expect(region(page, "Moves").getByRole("button")).toHaveText(["1. Nf5+", "Kd7"]);
  await expectBoard(page, FORK);
  await paste(page, `${FORK} w - - bm Nf5+; id "fork";`);
  await expect(region(page, "Moves")).toBeHidden();
  await expectBoard(page, FORK);
});

test("bad text and a bad address name their fault, and the board stays", async ({ page }) => {
  await page.goto("./");
  await paste(page, "8/8/8/8/8/8/8/K7 w - - 0 1");
  await expect(page.getByRole("alert")).toContainText("each side needs one king");
  await paste(page, "1. e4 e5\n2. Ke3");
  await expect(page.getByRole("alert")).toContainText(/move 2 .*"Ke3" is not legal/);
  await page.getByRole("textbox").fill("");
  await page.goto("./#/position?moves=e2e4,<img>");
  await expect(page.getByRole("alert")).toContainText("<img> is not a legal move");
  await expectBoard(page, START);
});

test("a position is set up man by man", async ({ page }) => {
  await page.goto("./");
  await button(page, "Set up").click();
  await button(page, "Empty board").click();
  await button(page, "white king").click();
  await tap(page, "g6");
  await button(page, "Analyse").click();
  await expect(page.getByRole("alert")).toContainText("each side needs one king");
  await button(page, "black king").click();
  await tap(page, "g8");
  await button(page, "white rook").click();
  await tap(page, "b1");
  await button(page, "Move men").click();
  await tap(page, "b1", "a1");
  await expectBoard(page, "6k1/8/6K1/8/8/8/8/R7");
  await expectUsable(page);
  await button(page, "Analyse").click();
  await expect(region(page, "Tactic")).toContainText("Ra8#");
});
