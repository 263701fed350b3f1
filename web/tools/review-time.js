// Times the built app from a user name to the first annotated game: node tools/review-time.js GAMES.pgn PLAYER [RUNS]
// The file has the latest game first. Each run is a new browser profile and a history that ends one game earlier, whose
// twenty games stand in for Lichess's answer, so no other host is asked. CHROMIUM names the browser.

/* global console, performance, process, PerformanceObserver, URL, window */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const [file, player, runs = "7"] = process.argv.slice(2);
if (!player) throw new Error("usage: node tools/review-time.js GAMES.pgn PLAYER [RUNS]");
const games = readFileSync(file, "utf8")
  .split(/\n(?=\[Event )/)
  .map((pgn, index) => JSON.stringify({ createdAt: Date.now() - index, status: "resign", variant: "standard", pgn }));

const server = await preview({
  root: fileURLToPath(new URL("..", import.meta.url)),
  configFile: fileURLToPath(new URL("../tests/server.config.ts", import.meta.url)),
  preview: { host: "127.0.0.1", port: 0 },
});
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-gpu"],
});

/** The seconds from Enter to the graph, the game's plies, and the page's longest task meanwhile. */
async function timed(folder, first) {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  const body = games.slice(first, first + 20).join("\n");
  await page.route(/^https:/, (route) => route.fulfill({ body, headers: { "Access-Control-Allow-Origin": "*" } }));
  await page.goto(`${server.resolvedUrls.local[0]}${folder}#/games`);
  await page.getByText(/^Engine:/).waitFor();
  await page.getByLabel("Your user name").fill(player);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  const start = performance.now();
  await page.keyboard.press("Enter");
  const graph = await page.waitForFunction(() => window.document.querySelector("[role=slider]")?.ariaValueMax);
  const seconds = (performance.now() - start) / 1000;
  const result = { seconds, plies: await graph.jsonValue(), longest: await page.evaluate(() => window.longest) };
  await page.close();
  return result;
}

for (const [engine, folder] of [
  ["the built-in search", ""],
  ["Stockfish at hand", "real/"],
]) {
  const results = [];
  for (let first = 0; first < Number(runs); first++) results.push(await timed(folder, first));
  results.sort((a, b) => a.seconds - b.seconds);
  const said = ({ seconds, plies }) => `${seconds.toFixed(1)} s (${plies} plies)`;
  const longest = Math.max(50, ...results.map((result) => result.longest));
  console.log(
    `${engine}: median ${said(results[results.length >> 1])}, slowest ${said(results.at(-1))}, ` +
      `no task of the page over ${longest} ms`,
  );
}
await browser.close();
await server.close();
