/** What the tests of the app's screens share. */

import AxeBuilder from "@axe-core/playwright";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

/** Every test also checks that the page threw nothing, and asked nothing of another host than the `hosts` that it mocks. */
export const test = base.extend<{ hosts: string[]; watch: undefined }>({
  hosts: [[], { option: true }],
  watch: [
    async ({ page, context, baseURL, hosts }, run) => {
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      context.on("request", (request) => {
        const isOwn = [String(baseURL), ...hosts].some((host) => request.url().startsWith(host));
        if (request.url().startsWith("http") && !isOwn) faults.push(request.url());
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

export const board = (page: Page) => page.locator(".board.live").first();

/** Checks the men on the large board, given as a FEN or its first field. */
export async function expectBoard(page: Page, fen: string) {
  await expect(board(page)).toHaveAttribute("data-fen", new RegExp(`^${fen.split(" ")[0]} `));
}

export async function centreOf(page: Page, square: string): Promise<[number, number]> {
  await board(page).scrollIntoViewIfNeeded();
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

/** Checks that the whole board is on the screen, and some words with it that it does not cover. */
export async function expectInView(page: Page, words: Locator) {
  for (const part of [board(page), words]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const isOnTop = (node: Element) => {
    const { left, top } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + 12, top + 8));
  };
  await expect.poll(() => words.evaluate(isOnTop)).toBe(true);
}

/** Runs in the page. It gives the controls that a finger would miss. */
function smallTargets() {
  const controls = [...document.querySelectorAll("button, .button, select, summary, nav a")];
  const isSmall = ({ width, height }: DOMRect) => width > 0 && (width < 40 || height < 43.5);
  return controls.filter((control) => isSmall(control.getBoundingClientRect())).map(({ outerHTML }) => outerHTML);
}

/**
 * Checks that the page is no wider than its window, and breaks none of axe's rules of accessibility. A phone's must
 * also fit 320 pixels, and have no small control.
 */
export async function expectUsable(page: Page) {
  const size = page.viewportSize() ?? { width: 0, height: 0 };
  const widthOf = () => page.evaluate(() => document.documentElement.scrollWidth);
  expect(await widthOf()).toBeLessThanOrEqual(size.width);
  if (test.info().project.use.hasTouch) {
    await page.setViewportSize({ ...size, width: 320 });
    await expect.poll(widthOf).toBeLessThanOrEqual(320);
    expect.soft(await page.evaluate(smallTargets)).toEqual([]);
    await page.setViewportSize(size);
  }
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
