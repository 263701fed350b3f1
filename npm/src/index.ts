export * from "./records.js";
export type * from "./engine.js";
export type * from "./options.js";
export { EngineError, InputError } from "./errors.js";
export { annotate, readGames, review, tagFile } from "./files.js";
export { explain, judge, tag, threats } from "./lines.js";
export { init } from "./load.js";
export { counts, exercises, habits, weaknesses } from "./player.js";
export { uciEngine, type UciEngine, type UciOptions, type UciPort } from "./uci.js";
