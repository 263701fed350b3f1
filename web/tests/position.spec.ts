import { type Page, expect } from "@playwright/test";
import { CLOCKED, pgn } from "./app/games";
import { arrow, button, centreOf, drag, expectBoard, expectInView, expectUsable, region, tap, test } from "./app/page";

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
  await expectInView(page, tactic.locator(".steps .current .moves").first());
  const stepped = page.url();
  await expect(region(page, "Threats")).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, FORK);

  const other = await context.newPage();
  await other.goto(page.url());
  await expectBoard(other, FORK);
  await other.goto(stepped);
  await expectBoard(other, "8/4q3/3k1p2/5N1P/6P1/6K1/8/8");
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
  await expect(page.locator(".arrow-key span")).toHaveText(["Played", "Punishes it", "Better"]);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(page.locator(".live .arrow.threat")).toHaveCount(1);
  await expect(arrow(page, "threat", "h5f7")).toBeAttached();
  await expectInView(page, verdict.getByRole("heading"));
  await verdict.getByRole("button", { name: "4. Qxf7#" }).click();
  await expect(page).toHaveURL(/g8f6,h5f7$/);
  await expectBoard(page, "r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectUsable(page);

  await page.goBack();
  await expectBoard(page, "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR");
});

test("a pasted game is annotated, and neither a try nor a step back loses any moves", async ({ page }) => {
  await page.goto("./");
  await paste(page, pgn("Player", "Opponent", CLOCKED));
  await expect(region(page, "Verdict")).toContainText(/2\. g4 Blunder.*4:40 left/);
  await expect(page.getByRole("slider", { name: "Graph of the score" })).toBeVisible();
  await button(page, "Previous move").click();
  await paste(page, "e4 d5");
  const tried = page.locator(".variation", { hasText: "Tried" }).getByRole("button");
  await expect(tried).toHaveText(["2. e4", "d5"]);
  for (const name of ["Previous move", "Previous move", "Next move"]) await button(page, name).click();
  await expectBoard(page, "rnbqkbnr/pppp1ppp/8/4p3/4P3/5P2/PPPP2PP/RNBQKBNR");
  await region(page, "Moves").getByRole("button", { name: "2. g4" }).click();
  await expect(region(page, "The game")).toBeVisible();
  await page.reload();
  await expect(tried).toHaveText(["2. e4", "d5"]);
  await expect(page.locator(".game-head")).toContainText("Player – Opponent");

  // In the text box, the arrow keys are the box's own.
  await page.getByRole("textbox").press("ArrowLeft");
  await expectBoard(page, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR");
});

test("typed moves are read from the board, and only a numbered game takes its place", async ({ page }) => {
  const men = "6k1/8/8/8/8/8/8/K6Q";
  await page.goto("./");
  await paste(page, `FEN: "${men} w - - 0 30"`);
  await expectBoard(page, men);
  await paste(page, "h4 h6");
  await expect(page.getByRole("alert")).toContainText(/"h4" is not legal.*For a new game/);
  await expectBoard(page, men);
  await paste(page, "30. Qh8+");
  await expectBoard(page, "6kQ/8/8/8/8/8/8/K7");
  await expect(page.getByRole("alert")).toBeHidden();
  await button(page, "Previous move").click();
  await paste(page, "Qh8+ Kxh8");
  await expectBoard(page, "7k/8/8/8/8/8/8/K7");
  await paste(page, "1. h4 h6");
  await expect(page.getByRole("alert")).toContainText("read as a new game");
  await expectBoard(page, "rnbqkbnr/ppppppp1/7p/8/7P/8/PPPPPPP1/RNBQKBNR");
});

test("a second paste takes the place of a bad one, and Copy link has the line on the board", async ({
  page,
  context,
  browserName,
}) => {
  test.skip(browserName === "firefox", "WebDriver BiDi does not grant the clipboard");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  async function pasteIn(text: string) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByRole("textbox").press("Control+V");
  }
  await pasteIn("rubbish");
  await expect(page.getByRole("alert")).toContainText("rubbish");
  await pasteIn(`“${FORK} w - - 0 1”`);
  await region(page, "Tactic").getByRole("button", { name: "1. Nf5+", exact: true }).click();
  await button(page, "Copy link").click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/moves=g7f5$/);
});

test("at every size of a phone the board and the verdict are both on the screen", async ({ page, isMobile }) => {
  test.skip(!isMobile, "these are a phone's sizes");
  await page.goto(`${SCHOLAR},g8f6`);
  for (const [width, height] of [
    [320, 568],
    [600, 900],
    [568, 320],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.reload();
    await expectInView(page, region(page, "Verdict").getByRole("heading"));
  }
});

test("an attraction marks the square that its sentence names", async ({ page }) => {
  await page.goto("./#/position?fen=rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR+w+kq+-+0+9");
  const finding = page.getByRole("button", { name: /^Attraction/ });
  await finding.click();
  await expect(finding.locator(".legend")).toContainText("d8");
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

test("a position is set up by tapping and dragging, and stays until it is legal", async ({ page }) => {
  await page.goto("./");
  await button(page, "Set up").click();
  await expectInView(page, page.locator(".palette"));
  await button(page, "Empty board").click();
  await button(page, "white king").click();
  await tap(page, "g6");
  await button(page, "Analyse").click();
  await expect(page.getByRole("alert")).toContainText("each side needs one king");
  await button(page, "black king").click();
  await tap(page, "g8");
  await button(page, "white rook").hover();
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, "b1")), { steps: 3 });
  await page.mouse.up();
  await drag(page, "b1", "a1");
  await expectBoard(page, "6k1/8/6K1/8/8/8/8/R7");
  await button(page, "Flip the board").click();
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1");
  await expectUsable(page);
  for (const name of ["Training", "A position"]) await page.getByRole("link", { name, exact: true }).click();
  await page.reload();
  await expectBoard(page, "6k1/8/6K1/8/8/8/8/R7");
  await button(page, "Analyse").click();
  await expect(region(page, "Tactic")).toContainText("Ra8#");

  for (const name of ["Set up", "Starting position", "white pawn"]) await button(page, name).click();
  await tap(page, "e4");
  await button(page, "Analyse").click();
  await expect(page.getByRole("alert")).toHaveText(/^That is not a legal position: a side has more men/);
  await tap(page, "e4");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(button(page, "Empty board")).toBeVisible();
});
