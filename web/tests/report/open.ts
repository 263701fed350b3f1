import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const TACTICA = process.env.TACTICA ?? fileURLToPath(new URL("../../../target/debug/tactica", import.meta.url));

interface Reports {
  /** Writes a file, and gives its whole path. */
  file: (name: string, text: string) => string;
  /** Runs the command, and opens the page that it writes. */
  report: (args: string[], status?: number) => Promise<void>;
}

/** A test fails if the page logs an error, throws, or asks for anything but itself. */
export const test = base.extend<Reports>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  file: async ({}, provide, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    await provide((name, text) => {
      writeFileSync(info.outputPath(name), text);
      return info.outputPath(name);
    });
  },
  report: async ({ page, file }, provide) => {
    const output = file("report.html", "");
    const address = pathToFileURL(output).href;
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => [address, "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
    );
    await provide(async (args, status = 0) => {
      const run = spawnSync(TACTICA, [...args, "--to", "html"], { encoding: "utf8", maxBuffer: 2 ** 28 });
      expect(run.status, run.error?.message ?? run.stderr).toBe(status);
      writeFileSync(output, run.stdout);
      await page.goto(address);
    });
    expect(faults).toEqual([]);
  },
});

export const cards = (page: Page) => page.locator(".entry");
export const names = (page: Page) => page.locator(".entry .source bdi");
export const currentMove = (page: Page) => page.locator(".entry .on-board");
export const chosenFinding = (page: Page) => page.locator(".finding[aria-current=true] strong");
export const themeList = (page: Page) => page.getByRole("combobox", { name: "Theme" });
export const chartRow = (page: Page, key: string) => page.locator(`.chart [data-theme=${key}]`);
