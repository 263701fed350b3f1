import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button } from "../app/page";

/** A file of format version 1, as it was exported. It must be read for ever, so it is never rewritten. */
export const SAMPLE = readFileSync(new URL("../fixtures/saved-version-1.json", import.meta.url), "utf8");

export const deck = (page: Page, name: string) => page.getByRole("article", { name });

export async function visit(page: Page) {
  await page.goto("./#/training");
  await expect(button(page, "Import")).toBeVisible();
}

const upload = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const addPuzzles = (page: Page, name: string, text: string) =>
  page.getByLabel("Add a file of puzzles").setInputFiles(upload(name, text));

export async function importFile(page: Page, text: string) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import").click();
  await (await chooser).setFiles(upload("saved.json", text));
}

export async function exportFile(page: Page): Promise<Record<string, unknown>> {
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8")) as Record<string, unknown>;
}

/** Adds a file, and starts a round on it. */
export async function train(page: Page, name: string, text: string) {
  await visit(page);
  await addPuzzles(page, name, text);
  await deck(page, name).getByRole("button", { name: "Train" }).click();
}
