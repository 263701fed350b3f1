/** What the page and a worker say to each other. */

/** Which engine scores, and if it is not Stockfish though the file is there, why. */
export interface EngineStatus {
  /** Stockfish's name for itself. There is none if the built-in search scores. */
  stockfish?: string;
  failure?: string;
  /** Whether Stockfish is still loading, and work has begun without it. */
  isLate?: boolean;
}

/** What a call is given beside its arguments. */
export interface Context<News = never> {
  signal: AbortSignal;
  /** Sends progress, or a part of the result. */
  tell: (news: News) => void;
}

export type Request<Calls> =
  | { id: number; call: keyof Calls; args: unknown[]; /** What the page knows of the engine. */ known?: EngineStatus }
  | { id: number; stop: true };

export type Reply =
  | { id: number; news: unknown }
  | { id: number; result: unknown }
  | { id: number; error: string }
  | { engine: EngineStatus };

/** The `engine` of a saved review that Stockfish did not score. */
export const BUILT_IN = "built-in search";
