/** What the tests of the app's screens share. */

import AxeBuilder from "@axe-core/playwright";
import { type Page, test as base, expect } from "@playwright/test";

/** Every test also checks that the page threw nothing, and asked nothing of another host. */
export const test = base.extend<{ watch: undefined }>({
  watch: [
    async ({ page, context, baseURL }, run) => {
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      context.on("request", (request) => {
        if (request.url().startsWith("http") && !request.url().startsWith(String(baseURL))) faults.push(request.url());
      });
      await run(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const arrow = (page: Page, tone: string, move: string) =>
  page.locator(`.live .arrow.${tone}[data-move=${move}]`);

/** Checks the men on the large board, given as the first field of a FEN. */
export async function expectBoard(page: Page, men: string) {
  await expect(page.locator(".board.live")).toHaveAttribute("data-fen", new RegExp(`^${men} `));
}

async function centreOf(page: Page, square: string): Promise<[number, number]> {
  await page.locator(".board.live").scrollIntoViewIfNeeded();
  const box = await page.locator(`[data-square=${square}]`).boundingBox();
  if (!box) throw new Error(`${square} is not on the page`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Taps some squares on a phone, and clicks them elsewhere. */
export async function tap(page: Page, ...squares: string[]) {
  for (const square of squares) {
    const at = await centreOf(page, square);
    await (test.info().project.use.hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
  }
}

export async function drag(page: Page, from: string, to: string) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Checks that the page is no wider than its window, and breaks none of axe's rules of accessibility. */
export async function expectUsable(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
