import { detail, type Entry } from "./data";

/** `games.pgn:12` as `games.pgn, line 12`. */
const placeOf = (id: string) => id.replace(/:(\d+)(#\d+)?$/, ", line $1");

const dateOf = (entry: Entry) => [detail(entry, "Date")].find((date) => !date?.startsWith("?"));

/** What a card goes by: its game, or else its id. */
export function originOf(entry: Entry): string {
  const own = detail(entry, "OwnGame");
  if (own) return `Your game ${own}`;
  return entry.players ? [entry.players.join(" – "), dateOf(entry)].filter(Boolean).join(", ") : placeOf(entry.id);
}

export function ratingOf(entry: Entry): { value: number; text: string } | undefined {
  const [own, estimate] = [detail(entry, "Rating"), detail(entry, "EstimatedRating")];
  const value = Math.round(Number(own ?? estimate));
  return Number.isFinite(value) ? { value, text: own ? `${value}` : `about ${value}` } : undefined;
}

/** The origin and the rating, neither of which gives a solution away. */
export function captionOf(entry: Entry): string {
  const rating = ratingOf(entry);
  return [originOf(entry), rating && `rated ${rating.text}`].filter(Boolean).join(" · ");
}

/** The facts that came with a record. Only a web address becomes a link. */
export function Source({ entry }: { entry: Entry }) {
  const facts: Entry["details"] = entry.players ? [["Id", placeOf(entry.id)], ...entry.details] : entry.details;
  if (facts.length === 0) return null;
  return (
    <details class="facts">
      <summary>Source</summary>
      <dl>
        {facts.map(([name, value]) => (
          <>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd>
              {/^https?:\/\/\S+$/.test(value) ? (
                <a href={value} target="_blank" rel="noreferrer">
                  {value}
                </a>
              ) : (
                <bdi>{value}</bdi>
              )}
            </dd>
          </>
        ))}
      </dl>
    </details>
  );
}
