import { chesscom } from "./chesscom";
import { lichess } from "./lichess";

export const SITES = { lichess, chesscom };
export type SiteKey = keyof typeof SITES;

const PROFILES: [SiteKey, RegExp][] = [
  ["lichess", /lichess\.org\/@\/([^/?#]+)/i],
  ["chesscom", /chess\.com\/(?:\w+\/)?member\/([^/?#]+)/i],
];

/** The user that some text names: as it is, after an `@`, or by the link to a profile, which names the site too. */
export function userOf(text: string, site: SiteKey): { site: SiteKey; user: string } {
  const [linked] = PROFILES.flatMap(
    ([own, pattern]) =>
      pattern
        .exec(text)
        ?.slice(1)
        .map((user) => ({ site: own, user })) ?? [],
  );
  const named = linked ?? { site, user: text.trim().replace(/^@/, "") };
  if (!/^[\w-]{1,50}$/.test(named.user))
    throw new Error("A user name has only letters, digits, “_” and “-”. The link to a game on Lichess works here too.");
  return named;
}
