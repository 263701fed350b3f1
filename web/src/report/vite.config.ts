import { defineConfig } from "vite";
import { notices } from "../../tools/notices";
import { pieces } from "../../tools/pieces";

/** The report's script and style sheet, which the Rust crate writes into every report. */
export default defineConfig({
  plugins: [pieces(), notices()],
  publicDir: false,
  build: {
    outDir: process.env.REPORT_DIR ?? "../crates/render/assets",
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    rollupOptions: {
      input: "src/report/main.tsx",
      output: { format: "iife", entryFileNames: "report.js", assetFileNames: "report[extname]" },
    },
  },
});
