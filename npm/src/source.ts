/** Where the module is. Bundlers know this form, and copy the file. */
export function source(): Promise<Response | BufferSource> {
  return fetch(new URL("./native/tactica_bg.wasm", import.meta.url));
}
