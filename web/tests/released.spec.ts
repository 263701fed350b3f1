/**
 * What the app of each release kept must open whole. A folder of `fixtures/` has its `export.json`, and in `store.json`
 * all that it left in the browser, after it reviewed two games of "Player" and one of two puzzles was solved.
 */

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { tab } from "./app/games";
import { button, expectBoard, test } from "./app/page";
import { deck, exportFile, importFile, visit } from "./training/screen";

const RELEASES = ["5889b0c"];

/** The time of the saved attempt, at which its puzzle is not yet due. */
const SAVED_AT = Date.UTC(2025, 0, 15, 12);

interface Stored {
  databases: { name: string; version: number; stores: { name: string; keyPath: string; values: unknown[] }[] }[];
  localStorage: Record<string, string>;
}

/** Runs in the page. */
async function restore(stored: Stored) {
  Object.assign(localStorage, stored.localStorage);
  for (const { name, version, stores } of stored.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, values } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const value of values) store.put(value);
      }
    };
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    request.result.close();
  }
}

async function expectWhole(page: Page, exported: string) {
  await expect(deck(page, "Games of Player")).toContainText(/0 due[12] new/);
  await expect(deck(page, "puzzles.csv")).toContainText("0 due1 new1 for later");
  expect(await exportFile(page)).toMatchObject({ ...(JSON.parse(exported) as object), version: expect.any(Number) });
}

for (const release of RELEASES) {
  const fixture = (name: string) => readFileSync(new URL(`fixtures/${release}/${name}`, import.meta.url), "utf8");

  test(`the export of ${release} is imported whole`, async ({ page }) => {
    await page.clock.setFixedTime(SAVED_AT);
    await visit(page);
    await importFile(page, fixture("export.json"));
    await expect(page.getByText("Imported 2 games, 2 puzzles and 1 attempt")).toBeVisible();
    await page.reload();
    await expectWhole(page, fixture("export.json"));
  });

  test(`the store of ${release} opens whole`, async ({ page }) => {
    await page.clock.setFixedTime(SAVED_AT);
    // A file of the app's own address, which does not start it.
    await page.goto("LICENSES.txt");
    await page.evaluate(restore, JSON.parse(fixture("store.json")) as Stored);
    await visit(page);
    await expectWhole(page, fixture("export.json"));

    await page.goto("./#/games");
    await tab(page, "Moments").click();
    await button(page, "Missed 1").click();
    await page.locator(".moment").click();
    await expectBoard(page, "rnbqkb1r/pp2pppp/3p4/2p5/4n3/2P2N2/PP1PBPPP/RNBQK2R");
    await page.getByRole("link", { name: "See it in the game" }).click();
    await expect(page.getByRole("slider", { name: "Graph of the score" })).toBeVisible();
  });
}
