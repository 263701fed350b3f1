import { expect } from "@playwright/test";
import { CLOCKED, FOOLS_MATE, MISSED_FORK, OPERA, addFile, drop, expectReviewed, pgn, review, tab } from "./app/games";
import { arrow, button, expectBoard, expectInView, expectUsable, region, tap, test } from "./app/page";
import { FORK, jsonl } from "./training/cases";
import { SAMPLE, deck, exportFile } from "./training/screen";
import { prompt } from "./training/solving";

const TWO_GAMES = pgn("Player", "Opponent", MISSED_FORK) + pgn("Player", "Rival", CLOCKED);

test("a game has its marks, its graph, its accuracy and its turning point, and an error is retried", async ({
  page,
  browserName,
}) => {
  await review(page, TWO_GAMES);
  await expectReviewed(page, 2);
  await expectUsable(page);
  await page.getByRole("link", { name: /Rival/ }).click();
  const verdict = region(page, "Verdict");
  await expect(verdict.getByRole("heading")).toHaveText("2. g4 Blunder");
  await expect(verdict).toContainText(/Turning point.*4:40 left/);
  await expectInView(page, verdict.getByRole("heading"));
  await expect(arrow(page, "threat", "d8h4")).toBeAttached();
  await expect(page.locator(".glyph")).toHaveText("??");
  await expect(region(page, "Moves").getByRole("button", { name: "2. g4??" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Player/ }).last()).toContainText(/\d+%/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectUsable(page);

  await verdict.getByRole("button", { name: "2… Qh4#" }).click();
  await expectBoard(page, "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR");
  const graph = page.getByRole("slider", { name: "Graph of the score" });
  await graph.click({ position: { x: ((await graph.boundingBox())?.width ?? 0) / 4, y: 30 } });
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR");
  await page.reload();
  await expect(graph).toHaveAttribute("aria-valuenow", "1");

  await button(page, "Next error").click();
  await expect(verdict.getByRole("heading")).toHaveText("2. g4 Blunder");
  await button(page, "Start").click();
  await button(page, "1: next blunder by White").click();
  await button(page, "Retry").click();
  await tap(page, "g2", "g4");
  await expect(prompt(page)).toContainText(/allows mate.*how the game went/);
  await button(page, "Try again").click();
  await tap(page, "b1", "c3");
  await expect(prompt(page)).toContainText("Finished");
  await button(page, "Done").click();
  await tap(page, "d7", "d5");
  await expect(verdict.getByRole("heading")).toContainText("2… d5");
  await expect(page).toHaveTitle(/^A position/);

  if (browserName === "firefox") return; // WebDriver BiDi reports no download.
  // A player who comes back to the bare address gets their games.
  await page.goto("./");
  const { games } = (await exportFile(page)) as { games: { pgn: string }[] };
  expect(games[1]?.pgn).toMatch(/g4 \{ \[%eval #-1\] \[%clk 0:04:40\] \}/);
});

test("a review shows the weaknesses, each moment, the habits and the progress, and survives a reload", async ({
  page,
}) => {
  await review(page, TWO_GAMES);
  await expectReviewed(page, 2);
  await page.reload();
  await tab(page, "Moments").click();
  const fork = page.locator(".weaknesses li", { hasText: "Fork" });
  await expect(page.locator(".weaknesses li", { hasText: "Checkmate" }).getByRole("link")).toHaveText(["Allowed 1"]);
  await expectUsable(page);
  await fork.getByRole("link", { name: "Missed 1" }).click();
  await expect(page.locator(".moment")).toContainText(["5. O-O instead of Qa4+"]);
  await page.locator(".moment").click();
  await expectBoard(page, "rnbqkb1r/pp2pppp/3p4/2p5/4n3/2P2N2/PP1PBPPP/RNBQK2R");
  await expect(arrow(page, "bad", "e1g1")).toBeAttached();
  await expect(arrow(page, "good", "d1a4")).toBeAttached();
  await expectUsable(page);
  await page
    .getByRole("row", { name: /^Played/ })
    .getByRole("button", { name: "5. O-O" })
    .click();
  await expectBoard(page, "rnbqkb1r/pp2pppp/3p4/2p5/4n3/2P2N2/PP1PBPPP/RNBQ1RK1");
  await page.goBack();
  await expect(button(page, "Missed 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".moment")).toBeFocused();

  await page.goto("./#/games?kind=allowed");
  await page.getByRole("link", { name: "2. g4 allowed Qh4#" }).click();
  await expect(page.getByRole("row", { name: /^It allows/ })).toContainText("mated in 1");
  await page.getByRole("link", { name: "See it in the game" }).click();
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("2. g4 Blunder");

  await page.goto("./#/games?tab=progress");
  await expect(region(page, "Accuracy")).toContainText(/\d+% over the last 2 games/);
  await expect(region(page, "Accuracy").locator(".point")).toHaveCount(2);
  await expectUsable(page);
});

test("a piece left to be taken is a habit and an exercise, and a spoilt tactic shows what spoilt it", async ({
  page,
}) => {
  const hung = "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 4. d3 Qg6 *";
  const spoilt = "1. e4 c5 2. Nf3 d6 3. c3 Nf6 4. Be2 Nxe4 5. Qa4+ Nc6 6. O-O Nf6 *";
  await review(page, pgn("Player", "Opponent", hung) + pgn("Player", "Rival", spoilt));
  await expectReviewed(page, 2);
  await tab(page, "Habits").click();
  await expect(
    region(page, "Habits")
      .getByRole("row", { name: /^As White/ })
      .first(),
  ).toContainText("1 in 10 moves");
  await expectUsable(page);
  const taken = page.locator(".habits > li", { has: page.getByRole("heading", { name: /taken/ }) });
  await taken.getByText("See the moves").click();
  await expect(taken.getByRole("link")).toHaveText([/^3\. Ng5\?\? Opponent/]);
  await taken.getByRole("link").click();
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("3. Ng5 Blunder");
  await page.goBack();

  await tab(page, "Moments").click();
  await page.getByRole("link", { name: "but then O-O" }).click();
  await expect(arrow(page, "bad", "e1g1")).toBeAttached();
  await expect(page.getByRole("row", { name: /^Spoilt by/ })).toContainText("6. O-O");

  await page.goto("./#/training?motif=hangingPiece");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await deck(page, "Games of Player").getByRole("button", { name: "Train" }).click();
  await expect(prompt(page)).toContainText(/What is wrong|safe move/);
  const isToRefute = (await prompt(page).textContent())?.includes("What is wrong");
  await tap(page, ...(isToRefute ? ["d8", "g5"] : ["f1", "c4"]));
  await expect(prompt(page)).toContainText("Solved");
  await page.goto("./#/games?tab=progress");
  await expect(region(page, "Exercises solved")).toContainText("100% over the last training day");
});

test("a bad file and a bad game are named in the app's words, and the good game is kept", async ({ page }) => {
  await page.goto("./#/games");
  await expectUsable(page);
  await addFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0xff]), "photo.png");
  await expect(page.getByRole("alert")).toContainText(/photo\.png.*something that is not text/s);
  await addFile(page, "", "empty.pgn");
  await expect(page.getByRole("alert")).toContainText("empty.pgn");
  await addFile(page, "e4", "note.txt");
  await expect(page.getByRole("alert")).toContainText('"e4" has no tags, and too few moves to be a game');

  await addFile(page, pgn("Player", "Opponent", "1. Sf3 *") + pgn("Player", "Opponent", "1. e4 e5 *"));
  await expect(page.getByRole("alert")).toContainText(/games\.pgn:5: .*"Sf3"/);
  await expect(page.getByRole("alert")).not.toContainText("--");
  await button(page, "Player 1 game").click();
  await tab(page, "Moments").click();
  await expect(page.getByText("No tactic was found, missed or allowed in these games.")).toBeVisible();
  await page.getByRole("link", { name: "A position" }).click();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file goes where it belongs wherever it is dropped, and a game with another tag is not added twice", async ({
  page,
}) => {
  await page.goto("./");
  const games = pgn("Player é", "Opponent", FOOLS_MATE);
  await drop(page, "old.pgn", Buffer.from(games, "latin1"));
  await button(page, "Western European").click();
  await expect(button(page, "Player é 1 game")).toBeVisible();
  await drop(page, "lines.jsonl", jsonl(FORK));
  await expect(deck(page, "lines.jsonl")).toBeVisible();
  await drop(page, "again.pgn", `[Annotator "Morphy"]\n${games}`);
  await expect(page.getByText("1 game had been added before.")).toBeVisible();
  await expect(button(page, "Player é 1 game")).toBeVisible();
  await drop(page, "backup", SAMPLE);
  await expect(page.getByText("Imported 3 games, 2 puzzles and 2 attempts from backup.")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a game, a player and all games are removed, each only after its question", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "WebDriver BiDi reports no download");
  await page.goto("./#/games");
  await addFile(page, pgn("Player", "Opponent", FOOLS_MATE) + pgn("Player", "Rival", FOOLS_MATE));
  await button(page, "Rival 1 game").click();
  await expectReviewed(page, 1);
  await button(page, "Remove this player").dblclick();
  await expect(button(page, "Keep")).toBeEnabled();
  await button(page, "Yes, remove").click();
  await button(page, "Player 2 games").click();
  await expectReviewed(page, 2);
  await page.getByRole("link", { name: /Rival/ }).click();
  for (const name of ["Remove this game", "Yes, remove"]) await button(page, name).click();
  await expect(page.locator(".game-row h2")).toHaveText([/Opponent/]);
  expect(await exportFile(page)).toMatchObject({ games: [{}], reviews: [{ player: "Player" }] });

  await page.getByRole("link", { name: "Change player" }).click();
  await button(page, "Review both sides of 1 game").click();
  await tab(page, "Moments").click();
  await expect(page.locator(".moment")).toContainText(["Checkmate Found"]);
  await page.getByRole("link", { name: "Change player" }).click();
  for (const name of ["Remove all games", "Yes, remove"]) await button(page, name).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("What decided your games?");
  await expect(button(page, "Export")).toBeDisabled();
});

test("markup in a player's name stays text", async ({ page }) => {
  const name = `<img src=x onerror="document.title='x'">&amp;#?=</script>`;
  const markup = page.locator("main :is(img, b, script)");
  await page.goto("./#/games");
  await addFile(page, pgn(name.replaceAll('"', '\\"'), "<b>Opponent</b>", FOOLS_MATE));
  await button(page, `${name} 1 game`).click();
  await expectReviewed(page, 1);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(markup).toHaveCount(0);
  await page.locator(".game-row").click();
  await expect(page.locator(".game-head")).toContainText(`${name} – <b>Opponent</b>`);
  await expect(markup).toHaveCount(0);
  await page.goBack();
  await tab(page, "Moments").click();
  await page.locator(".moment").click();
  await expect(page.locator(".stage-words")).toContainText(`${name} – <b>Opponent</b>`);
  await expect(markup).toHaveCount(0);
});

test("a long review goes on after a reload while the page answers, and Stop and Remove reach another tab", async ({
  page,
  context,
}) => {
  const long = Array.from({ length: 98 }, (_, round) => pgn("Player", "Opponent", OPERA, round));
  await review(page, pgn("Player", "Rival", FOOLS_MATE) + pgn("Player", "Opponent", FOOLS_MATE) + long.join(""));
  const count = page.getByText(/^\d+ of 100 games reviewed/);
  const reviewed = async () => parseInt((await count.textContent()) ?? "");
  await expect.poll(reviewed).toBeGreaterThan(0);
  await page.reload();
  await expect.poll(reviewed).toBeGreaterThan(1);
  await page.getByRole("link", { name: /Rival/ }).click();
  await tap(page, "d8", "h4");
  await expect(region(page, "Verdict")).toContainText("Best move");
  await page.goto("./#/games");

  const other = await context.newPage();
  await other.goto("./#/games");
  await expect(other.getByRole("progressbar", { name: "Review" })).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(other, "Go on")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await button(other, "Go on").click();
  await expect(button(page, "Stop")).toBeVisible();
  // The tab that does the work leaves, and the first takes it up.
  await other.goto("LICENSES.txt");
  await expect.poll(reviewed).toBeGreaterThan((await reviewed()) + 1);
  await other.goto("./#/games");
  for (const name of ["Remove these games", "Yes, remove"]) await button(page, name).click();
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("What decided your games?");
  await other.reload();
  await expect(button(other, "Export")).toBeDisabled();
});
