/** Serves the built app with no Stockfish at `/`, and under other folders with a real or a faulty one beside it. */

import { readFileSync } from "node:fs";
import { type Connect, defineConfig } from "vite";
import app from "../vite.config";

const real = (extension: string) =>
  readFileSync(new URL(`../node_modules/stockfish/bin/stockfish-19-lite-single.${extension}`, import.meta.url));

/** It greets as an engine does, and runs `search` when it is told to go. */
const greeting = (search: string) => `onmessage = ({ data }) => {
  if (data === "uci") postMessage("id name Fragile\\nuciok");
  if (data === "isready") postMessage("readyok");
  if (data.startsWith("go")) ${search};
};`;

const ENGINES: Record<string, Record<string, Buffer | string>> = {
  real: { js: real("js"), wasm: real("wasm") },
  "cut-module": { js: real("js"), wasm: real("wasm").subarray(0, 1000) },
  "bad-script": { js: "<html>", wasm: real("wasm") },
  silent: { js: "", wasm: real("wasm") },
  stalled: { js: real("js") },
  dying: { js: greeting('throw new Error("out of memory")'), wasm: real("wasm") },
  slow: { js: greeting(""), wasm: real("wasm") },
};

const engines: Connect.NextHandleFunction = (request, response, next) => {
  if (request.headers.cookie?.includes("gone=yes")) return void response.destroy();
  const [, folder = "", path = ""] = /^\/([\w-]+)(\/.*)/.exec(request.url ?? "") ?? [];
  const engine = ENGINES[folder];
  const [, extension] = /^\/stockfish\/stockfish\.(js|wasm)$/.exec(path) ?? [];
  if (engine && extension) {
    // A file that an engine lacks never comes.
    if (engine[extension] === undefined) return;
    response.setHeader("Content-Type", extension === "js" ? "text/javascript" : "application/wasm");
    return void response.end(engine[extension]);
  }
  if (engine) request.url = path;
  next();
};

export default defineConfig({
  appType: app.appType,
  build: app.build,
  plugins: [{ name: "engines", configurePreviewServer: (server) => void server.middlewares.use(engines) }],
});
