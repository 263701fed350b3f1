import { type Page, expect } from "@playwright/test";
import { CLOCKED, FOOLS_MATE, MISSED_FORK } from "./app/games";
import { button, expectBoard, expectUsable, region, test as base } from "./app/page";
import { type MockGame, Sites } from "./sites/mock";
import { exportFile } from "./training/screen";

/** The page asks for the real addresses, under its own policy, and the mock on loopback answers. */
const test = base.extend<{ sites: Sites }>({
  sites: async ({ context }, provide) => {
    const sites = await new Sites().start();
    await context.route(/^https:/, async (route) =>
      route.fulfill({ response: await route.fetch({ url: sites.local(route.request().url()) }) }),
    );
    await provide(sites);
    sites.stop();
  },
});
test.use({ hosts: [["https://lichess.org/", "https://api.chess.com/"], { scope: "test" }] });

const on = (day: number, moves: string, variant?: string): MockGame => ({
  id: `game000${day}`,
  at: Date.UTC(2024, 0, 28 + day),
  moves,
  variant,
});

async function fetchFrom(page: Page, site: string, name: string) {
  await page.getByLabel("Your user name").fill(name);
  await button(page, `Fetch from ${site}`).click();
}

for (const [site, variant] of [
  ["Lichess", "crazyhouse"],
  ["Chess.com", "bughouse"],
] as const) {
  test(`a name on ${site} opens the latest game annotated, and one press fetches the new ones`, async ({
    page,
    sites,
  }) => {
    sites.games = [on(1, MISSED_FORK), on(2, "1. e4 *", variant), on(5, CLOCKED)];
    await page.goto("./#/games");
    await expect(region(page, "Add games")).toContainText("only when you ask");
    await fetchFrom(page, site, "nobody");
    await expect(page.getByRole("alert")).toContainText(`${site} has no player named nobody.`);
    await fetchFrom(page, site, "PLAYER");
    await expect(region(page, "Verdict")).toContainText("2. g4 Blunder");
    await expect(region(page, "Verdict")).toContainText("4:40 left");
    await expect(page.getByRole("alert")).toHaveText(/^Fetched 2 games.*Left out: 1 game of a variant/);

    const asked = sites.asked.length;
    await page.reload();
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page.locator(".game-row h2")).toHaveText([/game0005 Lost/, /game0001/]);
    expect(sites.asked).toHaveLength(asked);
    await button(page, "Fetch new games").click();
    await expect(page.getByRole("alert")).toHaveText(`Player has no new game on ${site}.`);
    sites.games.push(on(6, FOOLS_MATE));
    await button(page, "Fetch new games").click();
    await expect(page.locator(".game-head")).toContainText("Player – Opponent-game0006");
  });
}

test("a cut stream keeps what came, a pause is kept over a reload, and no network is said to be so", async ({
  page,
  context,
  sites,
}) => {
  await page.goto("./#/games");
  await fetchFrom(page, "Lichess", "Player");
  await expect(page.getByRole("alert")).toHaveText("Player has no game to review on Lichess.");

  sites.games = [on(1, FOOLS_MATE), on(2, FOOLS_MATE)];
  sites.cutAfter = 1;
  await fetchFrom(page, "Lichess", "Player");
  await expect(page.getByRole("alert")).toHaveText(/^Fetched 1 game\. The answer from Lichess broke off/);
  sites.cutAfter = undefined;
  await page.getByRole("link", { name: "All games" }).click();
  await button(page, "Fetch new games").click();
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.locator(".game-row")).toHaveCount(2);
  expect(await exportFile(page)).toMatchObject({ accounts: [{ site: "lichess", name: "Player" }] });

  await page.clock.setFixedTime(Date.now());
  sites.refusal = 429;
  await button(page, "Fetch new games").click();
  await expect(page.getByRole("alert")).toContainText("Lichess asks for a minute's pause");
  const asked = sites.asked.length;
  await page.reload();
  await button(page, "Fetch new games").click();
  await expect(page.getByRole("alert")).toContainText("Try again in 60 seconds");
  expect(sites.asked).toHaveLength(asked);

  await context.route(/^https:/, (route) => route.abort("internetdisconnected"));
  await context.setOffline(true);
  await fetchFrom(page, "Chess.com", "Player");
  await expect(page.getByRole("alert")).toContainText("You are offline");
  await expectUsable(page);
});

test("the link to a game on Lichess opens it, from either screen", async ({ page, sites }) => {
  sites.games = [on(1, CLOCKED)];
  await page.goto("./");
  const box = page.getByRole("textbox");
  await box.fill("https://lichess.org/missing1");
  await box.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Lichess has no game missing1.");
  await box.fill("https://lichess.org/game0001/black#1");
  await box.press("Enter");
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR");
  await expect(page).toHaveURL(/side=black/);

  await page.getByRole("link", { name: "My games" }).click();
  await fetchFrom(page, "Chess.com", "lichess.org/game0001");
  await expect(region(page, "Verdict")).toContainText("2. g4 Blunder");
  await expect(page.locator(".game-head")).toContainText("Player – Opponent-game0001");
});
