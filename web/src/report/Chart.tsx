/** How often each theme came up, or for games how often each motif was found, missed and allowed. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../ui/words";
import { census, CLASSES, isReview, nameOf, noun, OUTCOMES, themes } from "./data";

interface Props {
  /** The theme and the outcome that are chosen. */
  theme: string;
  outcome: string;
  onPick: (choice: { theme: string; outcome?: string }) => void;
}

const Bar = ({ kind, count, most }: { kind: string; count: number; most: number }) =>
  count > 0 && <span class={`bar ${kind}`} style={{ width: `${(100 * count) / most}%` }} />;

function Row({ own, theme, onPick, children }: Props & { own: string; children: ComponentChildren }) {
  return (
    <button
      class="chart-row"
      data-theme={own}
      aria-current={own === theme}
      title={themes.get(own)?.definition}
      onClick={() => onPick({ theme: own })}
    >
      <span>{nameOf(own)}</span>
      {children}
    </button>
  );
}

function ByTheme(props: Props) {
  return CLASSES.map(([kind, heading]) => {
    const members = census.themes.filter((theme) => theme.class === kind).sort((a, b) => b.lines - a.lines);
    const most = members[0]?.lines;
    if (!most) return null;
    const rows = (
      <div class="chart-rows">
        {members.map(({ key, lines, headlines }) => (
          <Row own={key} {...props}>
            <span class="count">{lines.toLocaleString("en")}</span>
            <span class="track">
              <Bar kind="headline" count={headlines} most={most} />
              <Bar kind="present" count={lines - headlines} most={most} />
            </span>
          </Row>
        ))}
      </div>
    );
    return kind === "motif" ? (
      <>
        <p class="chart-key muted">
          <span class="bar headline" /> the headline <span class="bar present" /> also in the line
        </p>
        {rows}
      </>
    ) : (
      <details>
        <summary>{heading}</summary>
        {rows}
      </details>
    );
  });
}

/** A bar opens just the moments that it counts, and a motif's name all of them. */
function ByOutcome({ theme, outcome: chosen, onPick }: Props) {
  const { tally } = census;
  const outcomes = OUTCOMES.filter((outcome) => outcome !== "allowed" || tally.some((row) => row.allowed > 0));
  const most = Math.max(...tally.flatMap((row) => outcomes.map((outcome) => row[outcome])));
  return (
    <div class="outcomes" style={{ "--outcomes": outcomes.length }}>
      <div class="chart-row muted">
        <span />
        {outcomes.map((outcome) => (
          <span>
            <strong>{tally.reduce((sum, row) => sum + row[outcome], 0).toLocaleString("en")}</strong> {outcome}
          </span>
        ))}
      </div>
      {tally.map(({ key, ...counts }) => (
        <div class="chart-row" data-theme={key}>
          <button
            title={themes.get(key)?.definition}
            aria-current={key === theme && !chosen}
            onClick={() => onPick({ theme: key, outcome: "" })}
          >
            {nameOf(key)}
          </button>
          {outcomes.map((outcome) => (
            <button
              class="cell"
              aria-label={`${nameOf(key)}: ${counts[outcome]} ${outcome}`}
              aria-current={key === theme && outcome === chosen}
              onClick={() => onPick({ theme: key, outcome })}
            >
              <span class="count">{counts[outcome].toLocaleString("en")}</span>
              <span class="track">
                <Bar kind={outcome} count={counts[outcome]} most={most} />
              </span>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Chart(props: Props) {
  // The first board comes before a long list of themes. A review's chart is its result.
  const [isOpen, setOpen] = useState(isReview);
  if (census.themes.length === 0) return null;
  return (
    <details class="chart card" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{isReview ? "Moments by motif" : `${capitalised(noun)}s by theme`}</summary>
      {isReview ? <ByOutcome {...props} /> : <ByTheme {...props} />}
    </details>
  );
}
