/** What is printed: the positions with room for an answer, and the solutions on sheets of their own. */

import { Diagram } from "../board/Diagram";
import { arrowOf } from "../board/drawing";
import { doubleStepTo, framesAfter, numbered, play } from "../chess/frames";
import { sideName, turnOf } from "../chess/position";
import { askedOf } from "../training/prompt";
import { isHomework, type Lined, nameOf, themes, title } from "./data";
import { originOf, ratingOf } from "./Source";

/** As many names as fit a line. */
const MOST_THEMES = 4;

/** The motifs and patterns that all of several lines have, as after `--theme`. */
export function sharedThemes(lines: Lined[], chosen: string): string[] {
  if (themes.has(chosen)) return [chosen];
  const keys = lines.length > 1 ? (lines[0]?.record.themes ?? []) : [];
  return keys.filter(
    (key) => themes.get(key)?.class !== "convention" && lines.every(({ record }) => record.themes.includes(key)),
  );
}

export function defaultTitle(lines: Lined[], chosen: string): string {
  const [shared] = sharedThemes(lines, chosen);
  return isHomework ? title : `${shared ? nameOf(shared) : "Tactics"} worksheet`;
}

function themesOf(lines: Lined[], chosen: string): string | undefined {
  const counts = new Map(sharedThemes(lines, chosen).map((key) => [key, 1]));
  const headlines = counts.size > 0 ? [] : lines.flatMap(({ record }) => record.headline);
  for (const key of headlines) counts.set(key, (counts.get(key) ?? 0) + 1);
  const names = [...counts].sort(([, a], [, b]) => b - a).map(([key]) => nameOf(key));
  const more = names.length > MOST_THEMES ? " and others" : "";
  return names.length > 0
    ? `Theme${names.length > 1 ? "s" : ""}: ${names.slice(0, MOST_THEMES).join(", ")}${more}`
    : undefined;
}

function ratingsOf(lines: Lined[]): string | undefined {
  const ratings = lines.flatMap((entry) => ratingOf(entry)?.value ?? []);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  return ratings.length === 0 ? undefined : least === most ? `Rating ${least}` : `Ratings ${least}–${most}`;
}

function Solution({ entry }: { entry: Lined }) {
  const { fen, moves, continuation = [], headline, motifs } = entry.record;
  const written = framesAfter(fen, [...moves, ...continuation]).map(({ move }, ply) =>
    ply === 0 || move.color === "white" ? numbered(move).replace(" ", "\u00a0") : move.san,
  );
  const added = continuation.length > 0 ? ` (${written.slice(moves.length).join(" ")})` : "";
  return (
    <li>
      <strong>{written.slice(0, moves.length).join(" ") + added}</strong>
      <br />
      {entry.exercise && `${entry.exercise.answer} `}
      {motifs.slice(0, headline.length).map((finding) => `${nameOf(finding.motif)}. ${finding.text ?? ""} `)}
      <small>
        <bdi>{originOf(entry)}</bdi>
      </small>
    </li>
  );
}

/** The move before the position is drawn and named, without which en passant could not be seen. */
function Figure({ entry, number }: { entry: Lined; number: number }) {
  const { fen, setup } = entry.record;
  const side = turnOf(fen);
  const before = setup ? play(setup.fen, setup.move).move : doubleStepTo(fen);
  return (
    <figure>
      <figcaption>
        <strong>({number})</strong> <span class={`turn ${side}`} /> {sideName(side)} to move
        <small>{ratingOf(entry)?.text}</small>
      </figcaption>
      <Diagram
        fen={fen}
        orientation={side}
        drawing={before && { arrows: [arrowOf(before.uci, "plain")] }}
        coordinates
      />
      <div class="blank">{askedOf(entry.exercise ?? {}, before)}</div>
    </figure>
  );
}

export function Worksheet({ lines, theme, heading }: { lines: Lined[]; theme: string; heading: string }) {
  const facts = [themesOf(lines, theme), ratingsOf(lines), !isHomework && title];
  return (
    <>
      <h1>{heading}</h1>
      <p class="about">{facts.filter(Boolean).join(" · ")}</p>
      <p class="pupil">
        <span>Name</span>
        <span>Date</span>
      </p>
      <div class="exercises">
        {lines.map((entry, index) => (
          <Figure entry={entry} number={index + 1} />
        ))}
      </div>
      {lines.length > 0 && (
        <section class="solutions">
          <h2>Solutions: {heading}</h2>
          <ol>
            {lines.map((entry) => (
              <Solution entry={entry} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
