import { readFile } from "node:fs/promises";

/** Node's `fetch` reads no files. */
export function source(): Promise<Response | BufferSource> {
  return readFile(new URL("./native/tactica_bg.wasm", import.meta.url));
}
