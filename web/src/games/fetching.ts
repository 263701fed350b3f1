/** A user's games from a site into the store. Each is reviewed, and the latest is opened, while the rest still come. */

import { type Outcome, type Task, outcomes, run } from "../intake/news";
import { positionHref } from "../position/address";
import { openLink } from "../position/pasted";
import { navigate } from "../shell/route";
import { SITES, type SiteKey, userOf } from "../sites";
import { gameLinkOf } from "../sites/lichess";
import { type Account, store } from "../store";
import { counted, messageOf } from "../ui/words";
import { ask } from "../worker/client";
import { leftOut, saveGames } from "./adding";
import { gamesOf, identityOf, playersOf } from "./players";
import { startReview } from "./reviewing";
import { viewHref } from "./view";

/** How many of the latest games may be asked for. The last is also the most new ones that one press fetches. */
export const AMOUNTS = [20, 100, 300] as const;

interface Wanted {
  site: SiteKey;
  user: string;
  since?: number;
  most: number;
}

async function bring({ site, user, since, most }: Wanted, { signal }: Task): Promise<Outcome | undefined> {
  const { name, games } = SITES[site];
  const id = `${site} ${user.toLowerCase()}`;
  const tally = { added: 0, read: 0, variants: 0, empty: 0, remarks: [] as string[] };
  const address = location.hash;
  let player: string | undefined;

  function keep(next?: number) {
    const old = store.state.accounts.find((account) => account.id === id);
    const at = Math.max(Date.now(), (old?.at ?? 0) + 1);
    const [known, from] = [player ?? old?.name, next ?? old?.since];
    const reach = from === undefined ? { most } : { since: from };
    return known === undefined ? undefined : store.save({ accounts: [{ id, site, name: known, ...reach, at }] });
  }

  async function take(texts: string[]) {
    const found = await ask("readFile", [new File([texts.join("\n")], name)], { signal });
    tally.read += found.games.length;
    tally.variants += found.variants;
    tally.empty += found.empty;
    tally.remarks.push(...found.problems);
    const added = await saveGames(found.games);
    const isFirst = tally.added === 0;
    tally.added += added.length;
    player ??= playersOf(store.state).find((it) => identityOf(it.name) === identityOf(user))?.name;
    if (player === undefined || found.games.length === 0) return;
    await keep();
    startReview(player);
    const [latest] = gamesOf({ games: added, reviews: [] }, player);
    if (isFirst && location.hash === address) navigate(viewHref({ player, game: latest?.game.id }));
  }

  const coming = games({ user, since, most, signal });
  try {
    let next = await coming.next();
    for (; !next.done; next = await coming.next()) await take(next.value);
    // Only a whole answer moves the account on, so that the next press fetches what a break left out.
    await keep(next.value.since);
    const gap = since !== undefined && next.value.isCapped ? [`Only the latest ${most} were fetched.`] : [];
    const notes = [...gap, ...leftOut(tally)];
    if (tally.added > 0 && notes.length + tally.remarks.length === 0) return undefined;
    const none = since === undefined && tally.read === 0 ? `no game to review` : "no new game";
    const text =
      tally.added > 0 ? `Fetched ${counted(tally.added, "game")} from ${name}.` : `${user} has ${none} on ${name}.`;
    return { text: [text, ...notes].join(" "), tone: "warn", remarks: tally.remarks };
  } catch (error) {
    if (tally.added === 0) throw error;
    const cause = signal.aborted ? "You stopped it." : messageOf(error);
    return { text: `Fetched ${counted(tally.added, "game")}. ${cause}`, tone: "warn", remarks: tally.remarks };
  }
}

/** Both sites want one request at a time. */
let last: Promise<unknown> = Promise.resolve();

function inTurn(label: string, work: (task: Task) => Promise<Outcome | undefined>) {
  last = last.then(() => run(label, work));
}

/** `text` is a user name, or the link to a profile or to a game on Lichess. */
export function fetchByName(text: string, site: SiteKey, most: number): void {
  outcomes.set([]);
  inTurn(`Fetching from ${SITES[gameLinkOf(text) ? "lichess" : site].name}`, async (task) => {
    if (!gameLinkOf(text)) return bring({ ...userOf(text, site), most }, task);
    const { study } = await openLink(text, task.signal);
    navigate(positionHref(study));
  });
}

export function fetchNew(accounts: Account[]): void {
  outcomes.set([]);
  for (const { site, name, since, most = AMOUNTS[2] } of accounts) {
    inTurn(`Fetching from ${SITES[site].name}`, (task) => bring({ site, user: name, since, most }, task));
  }
}
