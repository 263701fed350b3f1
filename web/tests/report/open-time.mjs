// Measures how long Chromium takes to open a report: `node tests/report/open-time.mjs REPORT.html`.
/* global console, process, performance, requestAnimationFrame, document */

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";

const RUNS = 7;

/** The milliseconds from the start of loading until the frame after the one in which a board is there. */
const painted = () =>
  new Promise((done) => {
    const look = () => requestAnimationFrame(document.querySelector(".board") ? () => done(performance.now()) : look);
    requestAnimationFrame(look);
  });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-gpu"],
});
const runs = [];
for (let run = 0; run < RUNS; run += 1) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.goto(pathToFileURL(process.argv[2]).href);
  const elapsed = (await page.evaluate(painted)) / 1000;
  const { metrics } = await devtools.send("Performance.getMetrics");
  runs.push([elapsed, metrics.find(({ name }) => name === "ProcessTime").value]);
  await page.close();
}
await browser.close();

function median(column) {
  const sorted = runs.map((run) => run[column]).sort((a, b) => a - b);
  return sorted[RUNS >> 1].toFixed(2);
}
console.log(`median of ${RUNS}: first boards in ${median(0)} s, with ${median(1)} s of processor time`);
