import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (program: string) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

const port = Number(process.env.PORT ?? 4173);
/** No test can reach another host, whatever the page asks for. */
const LOOPBACK_ONLY = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];
const chromium = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic", ...LOOPBACK_ONLY],
};

export default defineConfig({
  testDir: "tests",
  outputDir: `test-results/${port}`,
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, because no test is about speed and the machine may be busy.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { baseURL: `http://127.0.0.1:${port}/`, reducedMotion: "reduce", serviceWorkers: "block" },
  webServer: { command: `vite preview -c tests/server.config.ts --host 127.0.0.1 --port ${port} --strictPort`, port },
  projects: [
    { name: "desktop", use: { launchOptions: chromium, viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      use: { launchOptions: chromium, viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
    },
    // The system's own Firefox, through WebDriver BiDi. Playwright is pinned, as 1.66 sends a command that Firefox 153 lacks.
    {
      name: "firefox",
      // Every screen, and one kind of report. BiDi cannot emulate print or make a PDF, which the other reports need.
      testMatch: /\/(board|engine|games|position|shell|training|report-review)\.spec\.ts$/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox") },
        viewport: { width: 1280, height: 800 },
      },
    },
  ],
});
