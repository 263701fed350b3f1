/** What the sites that games are fetched from have in common. These are the app's only requests to another host. */

export interface Asked {
  user: string;
  /** Only games from this time on, in milliseconds since 1970. */
  since?: number;
  /** At most so many, the latest. */
  most: number;
  signal: AbortSignal;
}

/** What is known once all the games have come. */
export interface Ending {
  /** The `since` with which the next request misses no game. */
  since?: number;
  /** Whether there may be more than were asked for. */
  isCapped: boolean;
}

export interface Site {
  name: string;
  host: string;
  /** Gives finished games as they come, the latest first, each as JSON that the module reads. */
  games: (asked: Asked) => AsyncGenerator<string[], Ending>;
}

/** The most games that are asked for take Lichess 15 seconds. */
const PATIENCE_MS = 120_000;

/** The answer to one request, whatever its status. It carries no cookie and no referrer. */
export async function request(site: string, address: string, accept: string, stop?: AbortSignal): Promise<Response> {
  const signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(stop ? [stop] : [])]);
  try {
    return await fetch(address, { headers: { Accept: accept }, credentials: "omit", signal });
  } catch (cause) {
    const why = navigator.onLine === false ? "You are offline, so" : "The connection failed, so";
    throw new Error(`${why} ${site} cannot be reached. Your saved games work without it.`, { cause });
  }
}

export const brokenOff = (site: string, cause?: unknown): Error =>
  new Error(`The answer from ${site} broke off or cannot be read. Try again for the rest.`, { cause });

export const refused = (site: string, { status }: Response): Error =>
  new Error(`${site} did not answer as it should (status ${status}). Try again later.`);

export const unknownUser = (site: string, user: string): Error => new Error(`${site} has no player named ${user}.`);
