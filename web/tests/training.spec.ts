import { expect } from "@playwright/test";
import { addFile } from "./app/games";
import { board, button, drag, expectBoard, expectUsable, test } from "./app/page";
import { AWKWARD, BROKEN, CHASE, FORK, jsonl, RANKS, TWO_MATES } from "./training/cases";
import { addPuzzles, deck, train, visit } from "./training/screen";
import { play, prompt, solve } from "./training/solving";

const DAY = 24 * 60 * 60 * 1000;

test("any mate is accepted", async ({ page }) => {
  await train(page, "puzzles.csv", TWO_MATES);
  await drag(page, "d1", "d8");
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
  await expectBoard(page, "6k1/5ppp/8/8/8/8/1q1R1PPP/4r1K1");
  for (const part of [board(page), prompt(page), button(page, "Try again")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".round")).not.toContainText("Rxb2");
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expectBoard(page, RANKS.fen);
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
  await expect(page.getByRole("list", { name: "Step by step" })).toContainText("Rxd5");
  await button(page, "See the score").click();
  await expect(page.getByRole("heading", { name: "1 of 2 solved" })).toBeVisible();
  await button(page, "Repeat the 1 that failed").click();
  await solve(page, "g2f4", "f4e2");
  await button(page, "See the score").click();
  await expect(page.locator(".round-score")).toContainText("1 of 2 solvedIn the repeat, 1 of 1 solved.");

  await button(page, "Back to the list").click();
  await expect(deck(page, "lines.jsonl")).toContainText("0 due0 new2 for later");
  await button(page, "Train ahead").click();
  await solve(page, "g2f4", "f4e2");
  await expect(prompt(page)).toContainText("Solved");
  await button(page, "End the round").click();
  await page.clock.setFixedTime(Date.now() + 1.5 * DAY);
  await page.reload();
  await expect(deck(page, "lines.jsonl")).toContainText("1 due0 new1 for later");
  await button(page, "Train").click();
  await expectBoard(page, FORK.fen);
});

test("a double tap takes no hint and passes no question, and a round outlasts a reload and another screen", async ({
  page,
}) => {
  await train(page, "puzzles.csv", TWO_MATES);
  await play(page, "f1f8");
  await button(page, "Next").dblclick();
  await expect(button(page, "Hint: motif")).toBeEnabled();
  const places = page.getByRole("navigation", { name: "Exercises" }).getByRole("button");
  await expect(places).toHaveText(["✓", "2"]);
  await page.reload();
  await expect(prompt(page)).toContainText("Black to move");
  await page.goto("./#/games");
  await page.goto("./#/training");
  await expect(deck(page, "puzzles.csv")).toContainText("0 due1 new1 for later");
  await button(page, "Remove").dblclick();
  await button(page, "Keep").click();
  await page.getByRole("link", { name: "Go on with the round" }).click();
  await expect(places).toHaveText(["✓", "2"]);
});

test("the mate that a player missed is trained, the game's own move is wrong, and a name stays text", async ({
  page,
}) => {
  // Black is a queen up, and stays so after Qxa2. But Re1+ mates in two.
  const game = `[White "Opponent"]\n[Black "${AWKWARD}"]\n[FEN "4r1k1/5ppp/8/q7/8/8/P4PPP/3R2K1 w - - 0 30"]\n\n30. Rb1 Qxa2 31. h3 *`;
  await page.goto("./#/games");
  await addFile(page, game);
  await button(page, `${AWKWARD} 1 game`).click();
  await page.getByRole("link", { name: "Train", exact: true }).click();
  const own = deck(page, `Games of ${AWKWARD}`);
  await expect(own).toContainText("1 new");
  await expectUsable(page);
  await own.getByRole("button", { name: "Train" }).click();
  await play(page, "a5a2");
  await expect(prompt(page)).toContainText(/Not that.*how the game went/);
  await expect(page.locator(".round")).toContainText(`Opponent – ${AWKWARD}.`);
  await expect(page.locator("b")).toHaveCount(0);
  await page.goBack();
  await expect(own).toContainText("1 for later");
});

test("a bad record or file is named with its cause, and the rest is added", async ({ page }) => {
  await visit(page);
  await addPuzzles(page, "lines.jsonl", jsonl(FORK, BROKEN, CHASE));
  await expect(page.getByText("Added 2 puzzles from lines.jsonl. 1 record could not be read.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText(/lines\.jsonl:2: .*Qh5/);
  await addPuzzles(page, "letter.txt", "Dear Morphy,\nhow are you?\n");
  await expect(page.locator(".notice.bad")).toContainText("letter.txt");
  await expect(page.locator(".notice.bad")).not.toContainText("--");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByLabel("Motif").selectOption("fork");
  await expect(deck(page, "lines.jsonl")).toContainText("1 new");
});

test("a long file ends as one deck, and adding it again adds nothing", async ({ page }) => {
  const long = jsonl(
    ...Array.from({ length: 200 }, () => ({ fen: "6k1/8/6K1/8/8/8/8/R7 w - - 0 1", moves: "Ra8#" })),
    CHASE,
  );
  await visit(page);
  await addPuzzles(page, "long.jsonl", long);
  await expect(page.getByText("Added 201 puzzles from long.jsonl.")).toBeVisible();
  await addPuzzles(page, "again.jsonl", long);
  await expect(page.getByText("The puzzles of again.jsonl are here already.")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/long\.jsonl0 due2 new/]);
});
