import { expect } from "@playwright/test";
import { button, expectBoard, tap, test } from "./app/page";

test("Back returns to the last screen, and a tab to where it was left", async ({ page }) => {
  await page.goto("./");
  await tap(page, "e2", "e4");
  await expect(page).toHaveURL(/moves=e2e4$/);
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: "Training" }).click();
  await page.goBack();
  await expect(page.getByRole("link", { name: "My games" }).first()).toHaveAttribute("aria-current", "page");
  await page.getByRole("link", { name: "A position" }).click();
  await expectBoard(page, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
});

test("dark is kept over a reload", async ({ page }) => {
  await page.goto("./");
  await button(page, "Light or dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("print has the position on white, and no controls", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "WebDriver BiDi cannot emulate print");
  await page.goto("./");
  await button(page, "Light or dark").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(".men i:visible")).toHaveCount(32);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the page's policy refuses a request to another origin", async ({ page, baseURL }) => {
  await page.goto("./");
  // The tests' own server under its other name.
  const other = String(baseURL).replace("127.0.0.1", "localhost");
  const refusal = page.evaluate(
    (address) =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(address, { mode: "no-cors" }).then(
          () => resolve("fetched"),
          () => undefined,
        );
      }),
    other,
  );
  expect(await refusal).toBe("connect-src");
});
