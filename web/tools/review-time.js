// Times a review in the app: node tools/review-time.js ADDRESS GAMES.pgn [GAMES TO WAIT FOR]
// It picks the player with the most games. CHROMIUM names the browser.

/* global console, performance, process, PerformanceObserver, window */
import { chromium } from "@playwright/test";

const [address, file, count = "10"] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ reducedMotion: "reduce" });
page.setDefaultTimeout(0);
await page.goto(`${address}#/games`);
await page.locator(".drop input").setInputFiles(file);
await page.locator(".players button").first().click();

const start = performance.now();
const report = (what) => console.log(`${what}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
await page.evaluate(() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
});
await page.locator(".moment").first().waitFor();
report("first moment");
const progress = page.getByText(/games? reviewed/);
while (parseInt(await progress.textContent()) < Number(count)) await page.waitForTimeout(250);
report(await progress.textContent());
console.log(`longest task of the page, if over 50 ms: ${await page.evaluate(() => window.longest)} ms`);
await browser.close();
