import { source } from "#source";
import instantiate from "./native/tactica.js";

let loading: Promise<void> | undefined;

/**
 * Loads the WebAssembly module. Every call does this when it must, so use it only to load early, or `from`
 * somewhere else than beside the package's scripts. After a failure the next call tries again.
 */
export function init(from?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  loading ??= instantiate({ module_or_path: from ?? source() }).then(
    () => undefined,
    (cause: unknown) => {
      loading = undefined;
      throw new Error(`Tactica's WebAssembly module cannot be loaded: ${String(cause)}`, { cause });
    },
  );
  return loading;
}
