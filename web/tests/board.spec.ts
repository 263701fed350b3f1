import { expect } from "@playwright/test";
import { button, drag, expectBoard, tap, test } from "./app/page";

const at = (fen: string) => `./#/position?fen=${fen.replaceAll(" ", "+")}`;

test("men are dragged, tapped and moved by keyboard, and only as the rules allow", async ({ page }) => {
  await page.goto("./");
  await drag(page, "e2", "e5");
  await drag(page, "d2", "d4");
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR");
  await tap(page, "g8", "f6");
  await expectBoard(page, "rnbqkb1r/pppppppp/5n2/8/3P4/8/PPP1PPPP/RNBQKBNR");

  await page.getByRole("gridcell", { name: "e2, white pawn" }).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("gridcell", { name: "c4, legal move" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { name: "c4, white pawn" })).toBeFocused();
  await expect(page.getByRole("img", { name: /^Black to move\. White: king e1, .*knight f6/ })).toBeVisible();
});

test("a drag counts though it is over before the page is drawn again", async ({ page }) => {
  await page.goto("./");
  // Once a man is tapped to its square, a press is no longer a drag from the start.
  await tap(page, "e2", "e4");
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await drag(page, "g8", "f6");
  await expectBoard(page, "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR");
});

test("a pawn promotes to the piece that is chosen, or goes back", async ({ page }) => {
  await page.goto(at("8/4P2k/8/8/8/8/P7/K7 w - - 0 1"));
  await tap(page, "e7", "e8");
  await page.getByRole("dialog", { name: "Promote to" }).press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await drag(page, "e7", "e8");
  await button(page, "knight").click();
  await expectBoard(page, "4N3/7k/8/8/8/8/P7/K7");
});

test("a king castles by its two steps, and in Chess960 by taking its rook", async ({ page }) => {
  await page.goto(at("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
  await tap(page, "e1", "g1");
  await expectBoard(page, "4k3/8/8/8/8/8/8/5RK1");
  await page.goto(at("4k3/8/8/8/8/8/8/RK6 w A - 0 1"));
  await expectBoard(page, "4k3/8/8/8/8/8/8/RK6");
  await tap(page, "b1", "a1");
  await expectBoard(page, "4k3/8/8/8/8/8/8/2KR4");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("O-O-O");
});
