/** All that is needed to show stored records. Nothing here loads the WebAssembly module. */

export type * from "./record.js";
export type * from "./results.js";
export { outcomeOf } from "./outcome.js";
export { marks, shapes, type Shape } from "./shapes.js";
export { catalogue, themes } from "./vocabulary.js";
