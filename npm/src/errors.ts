/** A position, a move, an option or a whole file is bad. The message is the command's. */
export class InputError extends Error {
  override name = "InputError";
}

/** The caller's engine failed, or its answer breaks the rules of chess. */
export class EngineError extends Error {
  override name = "EngineError";
}

/** Calls the module, which throws its refusals as plain strings. */
export function refusing<T>(Refusal: new (message: string) => Error, call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Refusal(thrown) : thrown;
  }
}
