import { truncateSync, writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { button } from "./app/page";
import { CHASE, FORK, jsonl, TWO_MATES } from "./training/cases";
import { addPuzzles, deck, exportFile, importFile, SAMPLE, train, visit } from "./training/screen";
import { play, prompt, solve } from "./training/solving";

const sample = JSON.parse(SAMPLE) as { attempts: object[]; sets: object[] };
const message = (page: Page) => page.getByRole("region", { name: "Files and downloads" });
/** What an export has beside the sample's rows. Exercises are made from its reviews. */
const MORE = { exercises: expect.any(Array), accounts: [] };

test("a file of version 1 is imported, survives a reload, and is exported as it came", async ({ page }) => {
  await visit(page);
  for (const text of [SAMPLE, `\ufeff${SAMPLE}`]) {
    await importFile(page, text);
    await expect(message(page)).toHaveText("Imported 3 games, 2 puzzles and 2 attempts from saved.json.");
    await page.reload();
  }
  expect(await exportFile(page)).toEqual({ ...sample, ...MORE });
  await expect(deck(page, "Games of")).toContainText("1 new");
  await page.goto("./#/games?tab=moments");
  await expect(page.locator(".weaknesses")).toContainText("Checkmate");
});

test("an import merges with what is there", async ({ page }) => {
  await train(page, "lines.jsonl", jsonl(FORK));
  await solve(page, "g2f4", "f4e2");
  await expect(prompt(page)).toContainText("Solved");
  await button(page, "End the round").click();
  const own = (await exportFile(page)) as typeof sample;
  await importFile(page, SAMPLE);
  await expect(message(page)).toContainText("Imported");
  await page.reload();
  expect(own.attempts).toHaveLength(1);
  expect(await exportFile(page)).toEqual({
    ...sample,
    ...MORE,
    sets: [...own.sets, ...sample.sets],
    attempts: [...own.attempts, ...sample.attempts],
  });
});

test("a newer, damaged, foreign or oversized file is refused and changes nothing", async ({ page }, info) => {
  await visit(page);
  const refusals: [string, string][] = [
    [JSON.stringify({ ...sample, version: 2 }), "is from a newer Tactica: it has format version 2"],
    [SAMPLE.slice(0, SAMPLE.length / 2), "it is not complete JSON"],
    ["[1, 2]", "is not a file that Tactica exported"],
    [
      JSON.stringify({ ...sample, attempts: [{ id: "a", exercise: "b", solved: true }] }),
      "damaged at attempts.0.at: it is missing",
    ],
    [SAMPLE.replace('"f1f8"', '"f1a8"'), "damaged at sets.0.puzzles.0: its moves cannot be played"],
  ];
  for (const [text, cause] of refusals) {
    await importFile(page, text);
    await expect(message(page)).toContainText(`${cause}`);
    await expect(message(page)).toBeInViewport();
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 257 * 2 ** 20);
  await page.getByRole("region", { name: "Your data" }).locator("input").setInputFiles(huge);
  await expect(message(page)).toHaveText("huge.json is larger than the limit of 256 MiB. Nothing was changed.");
  await page.reload();
  await expect(button(page, "Export")).toBeDisabled();
});

test("two tabs see each other's work, and neither overwrites it", async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other);
  await train(page, "puzzles.csv", TWO_MATES);
  await expect(deck(other, "puzzles.csv")).toContainText("2 new");
  await addPuzzles(other, "lines.jsonl", jsonl(CHASE));
  await expect(other.getByText("Added 1 puzzle")).toBeVisible();
  await play(page, "f1f8");
  await expect(deck(other, "puzzles.csv")).toContainText("1 new");
  await page.goto("./#/training");
  await page.reload();
  await expect(deck(page, "puzzles.csv")).toContainText("1 new1 for later");
  await expect(deck(page, "lines.jsonl")).toContainText("1 new");
});

/** The store refuses sets of puzzles from now on, or takes them again. */
const setFull = (page: Page, isFull: boolean) =>
  page.evaluate((isFull) => {
    const prototype = IDBObjectStore.prototype as IDBObjectStore & { putAlways?: IDBObjectStore["put"] };
    // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its store below.
    const put = (prototype.putAlways ??= prototype.put);
    prototype.put = function (...row) {
      if (isFull && this.name === "sets") throw new DOMException("", "QuotaExceededError");
      return put.apply(this, row);
    };
  }, isFull);

test("a full store says so, keeps what it had, and saves the rest once there is room", async ({ page }) => {
  await visit(page);
  await addPuzzles(page, "first.jsonl", jsonl(FORK));
  await expect(page.getByText("Added 1 puzzle from first.jsonl.")).toBeVisible();
  await setFull(page, true);
  await importFile(page, SAMPLE);
  await expect(message(page)).toContainText("for this visit only");
  await expect(page.getByText("storage is full")).toBeVisible();
  await expect(page.getByRole("article")).toHaveCount(3);
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/first\.jsonl/]);

  await setFull(page, true);
  await addPuzzles(page, "second.jsonl", jsonl(CHASE));
  await expect(page.getByText("storage is full")).toBeVisible();
  await setFull(page, false);
  for (const name of ["Remove", "Yes, remove"]) await deck(page, "first.jsonl").getByRole("button", { name }).click();
  await expect(page.getByText("storage is full")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/second\.jsonl/]);
});

test("a forbidden store says so, and training and export work for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await train(page, "puzzles.csv", TWO_MATES);
  await expect(page.getByRole("alert")).toContainText("does not let Tactica store anything");
  await play(page, "f1f8");
  await expect(prompt(page)).toContainText("Solved");
  await button(page, "End the round").click();
  expect(await exportFile(page)).toMatchObject({ sets: [{ name: "puzzles.csv" }], attempts: [{ solved: true }] });
});

for (const isGranted of [true, false]) {
  test(`the browser is asked to keep the data once there is any, and ${isGranted ? "agrees" : "refuses"}`, async ({
    page,
  }) => {
    await page.addInitScript((answer) => {
      StorageManager.prototype.persist = () => Promise.resolve(answer);
    }, isGranted);
    const data = page.getByRole("region", { name: "Your data" });
    await visit(page);
    await expect(data).not.toContainText(/refused|not clear/);
    await addPuzzles(page, "lines.jsonl", jsonl(FORK));
    await expect(data).toContainText(isGranted ? "It will not clear them" : "refused to keep them for good");
  });
}
