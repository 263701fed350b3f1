import { type Page, expect } from "@playwright/test";
import { button } from "./page";

export const pgn = (white: string, black: string, moves: string, round = 1) =>
  `[White "${white}"]\n[Black "${black}"]\n[Round "${round}"]\n\n${moves}\n\n`;

/** 4… Nxe4 leaves the knight to the fork 5. Qa4+, and White castles instead. */
export const MISSED_FORK = "1. e4 c5 2. Nf3 d6 3. c3 Nf6 4. Be2 Nxe4 5. O-O e6 *";
/** 2. g4 allows mate in one. */
export const FOOLS_MATE = "1. f3 e5 2. g4 Qh4# 0-1";
/** The same with its clocks, and one score. */
export const CLOCKED =
  "1. f3 {[%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. g4 {[%eval #-1] [%clk 0:04:40]} Qh4# {[%clk 0:04:58]} 0-1";
/** Morphy's game at the Paris opera, 1858. */
export const OPERA =
  "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 " +
  "11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

export async function addFile(page: Page, contents: string | Buffer, name = "games.pgn") {
  await page.locator(".drop input").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Opens My games, adds some games and picks "Player". */
export async function review(page: Page, games: string) {
  await page.goto("./#/games");
  await addFile(page, games);
  await button(page, /^Player \d/).click();
}

/** Drops a file on the page's heading, which is no place for files. */
export const drop = (page: Page, name: string, contents: string | Buffer) =>
  page.getByRole("banner").evaluate(
    (target, { name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );

export async function expectReviewed(page: Page, games: number) {
  await expect(page.getByText(new RegExp(`^${games} games? reviewed, scored by`))).toBeVisible();
  await expect(page.getByText("The review is finished.")).toBeAttached();
}

export const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Parts of the review" }).getByRole("link", { name });
