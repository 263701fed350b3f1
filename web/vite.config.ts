import { defineConfig } from "vite";
import { notices } from "./tools/notices";
import { offline } from "./tools/offline";
import { pieces } from "./tools/pieces";

/** The built files are committed and compared with a fresh build, so their names hold no hash. */
const output = (script: string) => ({
  entryFileNames: script,
  assetFileNames: ({ names }: { names: string[] }) => (names[0]?.endsWith(".css") ? "app.css" : "[name][extname]"),
});

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [pieces(), notices("LICENSES.txt", new URL("../npm/dist/NOTICES.txt", import.meta.url)), offline()],
  worker: { format: "es", rollupOptions: { output: output("worker.js") } },
  build: {
    outDir: process.env.APP_DIR ?? "../crates/cli/app",
    emptyOutDir: true,
    assetsDir: "",
    modulePreload: false,
    rollupOptions: { output: output("app.js") },
  },
});
