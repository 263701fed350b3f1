import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { board, button, expectBoard, expectUsable } from "./app/page";
import { cards, chartRow, chosenFinding, currentMove, names, TACTICA, test, themeList } from "./report/open";
import { AWKWARD, BROKEN, CHASE, FORK, GAMES, jsonl, SAAVEDRA } from "./training/cases";

test("keys and clicks step through a line, and a motif's arrows show at its move", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl(CHASE, FORK))]);
  const arrows = board(page).locator(".arrow");
  await expectBoard(page, "6k1/5ppp/5n2/3b2P1/8/7P/5P2/3R2K1");
  await expect(arrows).not.toHaveCount(0);
  await page.keyboard.press("ArrowLeft");
  await expectBoard(page, CHASE.fen);
  await expect(arrows).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(arrows).not.toHaveCount(0);
  await button(page, "Next move").first().click();
  await expect(currentMove(page).first()).toHaveText("1… Nh5");
  await board(page).click({ position: { x: 250, y: 50 } });
  await expect(currentMove(page).first()).toHaveText("2. Rxd5");
  await board(page).click({ position: { x: 20, y: 50 } });
  await expect(currentMove(page).first()).toHaveText("1… Nh5");
  await page.getByRole("button", { name: /^Distraction g5/ }).click();
  await board(page).scrollIntoViewIfNeeded();
  for (const key of ["j", "End"]) await page.keyboard.press(key);
  await expect(currentMove(page)).toHaveText(["1. g5", "2… Nxe2"]);
});

test("a proof can be played and left, and the link to Lichess follows the board", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl(SAAVEDRA))]);
  await button(page, "1. c8=Q").click();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expectBoard(page, "8/8/8/8/2Q5/8/2K5/k7");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  const address = "https://lichess.org/analysis/standard/2R5/8/8/8/3r4/8/2K5/k7_b_-_-_0_1?color=white";
  await expect(page.getByRole("link", { name: "Lichess" })).toHaveAttribute("href", address);
  await button(page, "Step by step").click();
  await expect(page.getByRole("list", { name: "Step by step" })).toContainText("Kb3");
});

test("the list, the chart and the search filter, and Back undoes each", async ({ page, file, report }) => {
  await report(["tag", file("lines.jsonl", jsonl(CHASE, FORK, SAAVEDRA))]);
  await themeList(page).selectOption("fork");
  await page.reload();
  await expect(names(page)).toHaveText(["royal"]);
  await page.getByText("Lines by theme").click();
  await page.locator(".chart details").evaluateAll((groups) => groups.forEach((it) => it.setAttribute("open", "")));
  await chartRow(page, "promotion").click();
  await expect(names(page)).toHaveText(["study"]);
  await page.getByLabel("Headline only").check();
  await expect(page.locator(".matches")).toHaveText("No line fits these filters.");
  await themeList(page).selectOption("");
  await page.getByLabel("Search").pressSequentially("CHA");
  await expect(names(page)).toHaveText(["chase"]);
  for (const expected of [["chase", "royal", "study"], [], ["study"], ["royal"], ["chase", "royal", "study"]]) {
    await page.goBack();
    await expect(names(page)).toHaveText(expected);
  }
});

test("in the filter the arrow keys move the board, which keeps the finding filtered for", async ({
  page,
  file,
  report,
}) => {
  // c8=R is an under-promotion, which is the headline, and a promotion too.
  await report(["tag", file("lines.jsonl", jsonl(SAAVEDRA, FORK))]);
  await expect(chosenFinding(page).first()).toHaveText("Under-promotion");
  await themeList(page).selectOption("promotion");
  await themeList(page).focus();
  await page.keyboard.press("ArrowRight");
  await expect(currentMove(page)).toHaveText(["1… Ra4"]);
  await page.keyboard.press("ArrowLeft");
  await expect(currentMove(page)).toHaveText(["1. c8=R"]);
  await expect(themeList(page)).toHaveValue("promotion");
  await expect(chosenFinding(page)).toHaveText("Promotion");
});

test("a bad record keeps its place, and is shown however the lines are chosen", async ({ page, file, report }) => {
  const lines = file("lines.jsonl", jsonl(FORK, BROKEN, CHASE));
  await report(["tag", lines], 1);
  await expect(cards(page).nth(1)).toContainText("Qh5");
  await button(page, "1 record could not be read").click();
  await expect(names(page)).toHaveText([AWKWARD]);
  await report(["tag", lines, "--theme", "fork"], 1);
  await expect(names(page)).toHaveText(["royal", AWKWARD]);
  await report(["tag", lines, "--headline", "fork"], 1);
  await expect(cards(page).filter({ hasText: "Qh5" })).toContainText("lines.jsonl, line 2");
});

test("the note on a line read for the wrong side is in view", async ({ page, file, report }) => {
  const mated = { fen: "6k1/5ppp/8/8/8/r7/5PPP/3R2K1 b - - 0 1", moves: "Rb3 Rd8#" };
  await report(["tag", file("lines.jsonl", jsonl(mated))]);
  await expect(page.getByText("the side that moves first is mated")).toBeVisible();
});

test("a card is named by its players or its line, never by a path, and only web addresses are links", async ({
  page,
  file,
  report,
}, info) => {
  const { fen, moves } = FORK;
  const game = "https://lichess.org/71ygsFeE";
  const played = { fen, moves, White: "Morphy", Black: AWKWARD, Game: game, Site: "javascript:void(0)" };
  await report(["tag", file("lines.jsonl", jsonl({ fen, moves }, played))]);
  await expect(names(page)).toHaveText(["lines.jsonl, line 1", `Morphy – ${AWKWARD}`]);
  expect(await page.content()).not.toContain(info.outputDir);
  await expect(page.locator("dd a")).toHaveText([game]);
});

test("a long report has pages, and states its limit", async ({ page, file, report }) => {
  // One line is tagged, as telling thousands would take a minute.
  const tagged = spawnSync(TACTICA, ["tag", file("line.jsonl", jsonl(FORK)), "--explain", "--to", "jsonl"]);
  const record = JSON.parse(tagged.stdout.toString()) as object;
  await report([
    "convert",
    file("lines.jsonl", jsonl(...Array.from({ length: 5001 }, (_, n) => ({ ...record, id: `n${n}` })))),
  ]);
  await expect(page.locator("#heading")).toContainText("first 5,000 of 5,001");
  await expect(chartRow(page, "fork").locator(".count")).toHaveText("5,001");
  await expect(cards(page)).toHaveCount(60);
  await button(page, "Next page").click();
  await expect(page.locator(".matches")).toHaveText("61–120 of 5,000 lines among the first 5,000");
  await expect(names(page).first()).toHaveText("n60");
  await expect(cards(page).nth(59).locator(".arrow")).toHaveCount(2);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`in ${colorScheme} it fits the screen and passes an audit of accessibility`, async ({ page, file, report }) => {
    await page.emulateMedia({ colorScheme });
    await report(["review", "--engine", "none", file("games.pgn", GAMES), "--player", AWKWARD]);
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Number(/\d+/.exec(background)?.[0]) < 64).toBe(colorScheme === "dark");
    for (const next of ["Train", "Show solutions"]) {
      await expectUsable(page);
      await button(page, next).click();
    }
  });
}
