import { expect } from "@playwright/test";
import { FOOLS_MATE, addFile, expectReviewed, pgn } from "./app/games";
import { button, test } from "./app/page";

test.use({ serviceWorkers: "allow" });

test("the app can be installed, and after one visit reviews a game with its server gone", async ({
  page,
  context,
  baseURL,
}) => {
  await page.goto("./#/games");
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const { icons, display } = JSON.parse(data ?? "") as { icons: { src: string }[]; display: string };
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();

  // With this cookie the tests' server drops every connection.
  await context.addCookies([{ name: "gone", value: "yes", url: baseURL }]);
  await devtools.send("Network.clearBrowserCache");
  await expect(page.request.get("./")).rejects.toThrow();
  await page.reload();
  await addFile(page, pgn("Player", "Opponent", FOOLS_MATE));
  await button(page, "Player 1 game").click();
  await expectReviewed(page, 1);
  await expect(page.getByRole("alert")).toBeHidden();
});
