import { expect } from "@playwright/test";
import { FOOLS_MATE, MISSED_FORK, OPERA, addFile, pgn, review } from "./app/games";
import { arrow, button, expectBoard, expectUsable, region, tap, test } from "./app/page";

const TWO_GAMES = pgn("Player", "Opponent", MISSED_FORK) + pgn("Player", "Opponent", FOOLS_MATE);

test("a review shows the weaknesses and each moment in its game, and survives a reload", async ({ page }) => {
  await review(page, TWO_GAMES);
  await expect(page.getByText("2 games reviewed, scored by the built-in search.")).toBeVisible();
  await expect(page.locator(".weaknesses a")).toContainText([
    /Checkmate.*Missed 0, allowed 1/,
    /Fork.*Missed 1, allowed 0/,
  ]);
  await expectUsable(page);

  await page.reload();
  await button(page, "Missed 1").click();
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
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, "rnbqkb1r/pp2pppp/3p1n2/2p5/4P3/2P2N2/PP1PBPPP/RNBQK2R");

  await page.goBack();
  await expect(button(page, "Missed 1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".moment")).toBeFocused();
  await button(page, "Allowed 1").click();
  await page.getByRole("link", { name: "2. g4 allowed Qh4#" }).click();
  await expect(arrow(page, "bad", "g2g4")).toBeAttached();
  await expect(page.getByRole("row", { name: /^It allows/ })).toContainText("mated in 1");
  await page.getByText("What do “allowed” and the scores mean?").click();
  await expect(page.getByText("whether or not the opponent saw it")).toBeVisible();

  await tap(page, "d8", "h4");
  await expect(region(page, "Verdict").getByRole("heading")).toHaveText("2… Qh4# Best move");
  await page.goto("./#/games");
  await page.getByRole("link", { name: "Train my misses" }).click();
  await expect(page).toHaveTitle(/^Training/);
});

test("a bad file and a bad game are named, and the good game is kept", async ({ page }) => {
  await page.goto("./#/games");
  await expectUsable(page);
  await addFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0xff]), "photo.png");
  await expect(page.getByRole("alert")).toContainText("photo.png");
  await addFile(page, "", "empty.pgn");
  await expect(page.getByRole("alert")).toContainText("empty.pgn");

  await addFile(page, pgn("Player", "Opponent", "1. Ke3 *") + pgn("Player", "Opponent", "1. e4 e5 *"));
  await expect(page.getByRole("alert")).toContainText(/games\.pgn:5: .*"Ke3" is not legal/);
  await button(page, "Player 1 game").click();
  await expect(page.getByText("No tactic was found, missed or allowed in these games.")).toBeVisible();
});

test("a dropped file is read, in the alphabet that is named, and adds nothing the second time", async ({ page }) => {
  await page.goto("./#/games");
  const games = pgn("Player é", "Opponent", FOOLS_MATE);
  await page.locator(".drop").evaluate(
    (target, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "old.pgn"));
      target.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    },
    [...Buffer.from(games, "latin1")],
  );
  await button(page, "Western European").click();
  await expect(button(page, "Player é 1 game")).toBeVisible();
  await addFile(page, games);
  await expect(page.getByText("1 game of 1 had been added before.")).toBeVisible();

  await button(page, "Review both sides of 1 game").click();
  await expect(page.locator(".moment")).toContainText(["Checkmate Found"]);
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Remove all games").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Which tactics do you miss?");
});

test("markup in a player's name stays text", async ({ page }) => {
  const name = `<img src=x onerror="document.title='x'">&amp;#?=</script>`;
  await page.goto("./#/games");
  await addFile(page, pgn(name.replaceAll('"', '\\"'), "<b>Opponent</b>", FOOLS_MATE));
  await button(page, `${name} 1 game`).click();
  await expect(page.locator(".moment")).toContainText(`${name} – <b>Opponent</b>`);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("main :is(img, b, script)")).toHaveCount(0);
  await page.locator(".moment").click();
  await expect(page.locator(".stage-words")).toContainText(`${name} – <b>Opponent</b>`);
  await expect(page.locator("main :is(img, b, script)")).toHaveCount(0);
});

test("the page answers while 100 games are under review, which goes on after a reload and can be stopped", async ({
  page,
}) => {
  const long = Array.from({ length: 99 }, (_, round) => pgn("Player", "Opponent", OPERA, round));
  await review(page, pgn("Player", "Opponent", FOOLS_MATE) + long.join(""));
  const count = page.getByText(/^\d+ of 100 games reviewed/);
  const reviewed = async () => parseInt((await count.textContent()) ?? "");

  await page.getByRole("link", { name: "2. g4 allowed Qh4#" }).click();
  await tap(page, "d8", "h4");
  await expect(region(page, "Verdict")).toContainText("Best move");
  await page.goto("./#/games");
  await expect(page.getByRole("progressbar", { name: "Review" })).toBeVisible();

  await page.reload();
  const before = await reviewed();
  expect(before).toBeGreaterThan(0);
  await expect.poll(reviewed).toBeGreaterThan(before);
  await button(page, "Stop").click();
  await page.reload();
  await expect(button(page, "Go on")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});
