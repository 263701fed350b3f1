import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { AWKWARD, BROKEN, CHASE, FORK, jsonl, RANKS, TWO_MATES } from "./training/cases";
import { addPuzzles, deck, importFile, SAMPLE, train, visit } from "./training/screen";
import { board, button, drag, expectMen, play, prompt, solve } from "./training/solving";

const DAY = 24 * 60 * 60 * 1000;

test("any mate is accepted", async ({ page }) => {
  await train(page, "puzzles.csv", TWO_MATES);
  await drag(page, "d1d8");
  await button(page, "Next").click();
  await play(page, "a4c2");
  await button(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "2 of 2 solved" })).toBeVisible();
});

test("another way to mate is played to its end", async ({ page }) => {
  // Either rook can shut the king in, and the other mates.
  await train(page, "ladder.jsonl", jsonl({ fen: "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", moves: "Ra7 Kg8 Rb8#" }));
  await solve(page, "b1b7", "a2a8");
  await expect(prompt(page)).toHaveText("SolvedRa8# is right.");
});

test("a wrong move is refuted on the board, and the answer keeps the solution back", async ({ page }) => {
  await train(page, "lines.jsonl", jsonl(RANKS));
  await play(page, "d1e1");
  await expect(prompt(page)).toContainText("Re1 allows mate.");
  await expectMen(page, "6k1/5ppp/8/8/8/8/1q1R1PPP/4r1K1");
  for (const part of [board(page), prompt(page), button(page, "Try again")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".round")).not.toContainText("Rxb2");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.keyboard.press("Enter");
  await expectMen(page, RANKS.fen);
  await play(page, "d2b2");
  await expect(prompt(page)).toContainText("Finished with help");
});

test("a move that is as good is not called bad, and costs nothing", async ({ page }) => {
  // Either rook takes the queen for nothing.
  await train(page, "lines.jsonl", jsonl({ fen: "6k1/5pp1/7p/R2q4/8/7P/5PP1/3R2K1 w - - 0 1", moves: "Rdxd5" }));
  await play(page, "a5d5");
  await expect(prompt(page)).toContainText("Raxd5 is a good move");
  await play(page, "d1d5");
  await expect(prompt(page)).toContainText("Solved");
});

test("hints come in stages, what failed is repeated, and it is due before what was solved", async ({ page }) => {
  await train(page, "lines.jsonl", jsonl(FORK, CHASE));
  await button(page, "Hint: motif").click();
  await expect(prompt(page)).toContainText("The motif: Fork.");
  await expect(board(page).locator(".mark, .arrow")).toHaveCount(0);
  await button(page, "Hint: man").click();
  await expect(prompt(page)).toContainText("Move the knight on g2.");
  await button(page, "Hint: move").click();
  await expect(board(page).locator(".arrow")).toHaveAttribute("data-move", "g2f4");
  await solve(page, "g2f4", "f4e2");
  await button(page, "Next").click();
  await solve(page, "g4g5", "d1d5");
  await button(page, "Explain").click();
  await expect(page.getByRole("list", { name: "Step by step" })).toContainText("Rxd5 wins the bishop.");
  await button(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "1 of 2 solved" })).toBeVisible();
  await button(page, "Repeat the 1 that failed").click();
  await solve(page, "g2f4", "f4e2");
  await button(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "1 of 1 solved" })).toBeVisible();

  await page.reload();
  await expect(deck(page, "lines.jsonl")).toContainText("0 due0 new2 for later");
  await page.clock.setFixedTime(Date.now() + 1.5 * DAY);
  await page.reload();
  await expect(deck(page, "lines.jsonl")).toContainText("1 due0 new1 for later");
  await button(page, "Train").click();
  await expectMen(page, FORK.fen);
});

test("a player's misses are trained, and their name stays text", async ({ page }) => {
  await visit(page);
  await importFile(page, SAMPLE);
  // Of the three moments, one was found and one was the opponent's.
  await expect(deck(page, `Missed by ${AWKWARD}`)).toContainText("1 new");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
  await deck(page, `Missed by ${AWKWARD}`).getByRole("button", { name: "Train" }).click();
  await play(page, "d8h4");
  await expect(page.locator(".round")).toContainText(`Opponent – ${AWKWARD}. The game went d5.`);
  await expect(page.locator("b")).toHaveCount(0);
  await page.goBack();
  await expect(deck(page, `Missed by ${AWKWARD}`)).toContainText("1 for later");
});

test("a bad record or file is named with its cause, and the rest is added", async ({ page }) => {
  await visit(page);
  await addPuzzles(page, "lines.jsonl", jsonl(FORK, BROKEN, CHASE));
  await expect(page.getByText("Added 2 puzzles from lines.jsonl. 1 record could not be read.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Faults" })).toContainText(/lines\.jsonl:2: .*Qh5/);
  await addPuzzles(page, "letter.txt", "Dear Morphy,\nhow are you?\n");
  await expect(page.locator(".notice.bad")).toContainText("letter.txt");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByLabel("Motif").selectOption("fork");
  await expect(deck(page, "lines.jsonl")).toContainText("1 new");
});

test("a long file ends as one deck, and adding it again adds nothing", async ({ page }) => {
  const long = jsonl(...Array.from({ length: 200 }, () => FORK), CHASE);
  await visit(page);
  await addPuzzles(page, "long.jsonl", long);
  await expect(page.getByText("Added 201 puzzles from long.jsonl.")).toBeVisible();
  await addPuzzles(page, "again.jsonl", long);
  await expect(page.getByText("The puzzles of again.jsonl are here already.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/long\.jsonl0 due2 new/]);
});
