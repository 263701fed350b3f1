/** An exercise, as a player handles it. */

import { expect, type Page } from "@playwright/test";

export const board = (page: Page) => page.locator(".board.live").first();
export const prompt = (page: Page) => page.locator(".prompt");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const expectMen = (page: Page, men: string) =>
  expect(board(page)).toHaveAttribute("data-fen", new RegExp(`^${men.split(" ")[0]} `));

async function centreOf(page: Page, square: string): Promise<[number, number]> {
  await board(page).scrollIntoViewIfNeeded();
  const box = await page.locator(`[data-square=${square}]`).boundingBox();
  if (!box) throw new Error(`${square} is not on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Taps the two squares, or clicks them where there is no touch screen. */
export async function play(page: Page, uci: string) {
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const square of [uci.slice(0, 2), uci.slice(2, 4)]) {
    const [x, y] = await centreOf(page, square);
    await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}

export async function drag(page: Page, uci: string) {
  const [from, to] = [await centreOf(page, uci.slice(0, 2)), await centreOf(page, uci.slice(2, 4))];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await expect(page.locator("piece.dragging")).toHaveCount(1);
  await page.mouse.up();
}

/** Plays the solver's moves, each after the reply to the last. */
export async function solve(page: Page, ...moves: string[]) {
  for (const [index, uci] of moves.entries()) {
    if (index > 0) await expect(prompt(page)).toContainText("what next?");
    await play(page, uci);
  }
}
