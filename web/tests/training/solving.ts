/** An exercise, as a player handles it. */

import { expect, type Page } from "@playwright/test";
import { tap } from "../app/page";

export const prompt = (page: Page) => page.locator(".prompt");

export const play = (page: Page, uci: string) => tap(page, uci.slice(0, 2), uci.slice(2, 4));

/** Plays the solver's moves, each after the reply to the last. */
export async function solve(page: Page, ...moves: string[]) {
  for (const [index, uci] of moves.entries()) {
    if (index > 0) await expect(prompt(page)).toContainText("what next?");
    await play(page, uci);
  }
}
