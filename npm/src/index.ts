export * from "./records.js";
export type * from "./engine.js";
export type * from "./options.js";
export { EngineError, InputError } from "./errors.js";
export { readGames, review, tagFile, weaknesses } from "./files.js";
export { explain, judge, tag, threats } from "./lines.js";
export { init } from "./load.js";
export { uciEngine, type UciEngine, type UciOptions, type UciPort } from "./uci.js";
