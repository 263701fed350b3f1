import { useCallback, useMemo, useRef } from "preact/hooks";
import { counted } from "../ui/words";
import { Cards } from "./Cards";
import { Chart } from "./Chart";
import { census, entries, hasLine, isHomework, isReview, noun, themes } from "./data";
import { Filters, Pages } from "./Filters";
import { HabitsPart } from "./HabitsPart";
import { Practice } from "./Practice";
import { Print } from "./Print";
import { ERRORS, passes, useView, type View } from "./view";

/** Only one page of boards is drawn at a time, which is why a long report opens at once. */
const PAGE_SIZE = 60;

/** On a phone an explanation would push the first board off the screen. */
const isWide = matchMedia("(min-width: 760px)").matches;

const total = census.lines + census.moments;

function Terms() {
  const hasAllowed = entries.some(({ outcome }) => outcome === "allowed");
  const hasScores = entries.some((entry) => entry.hasScores);
  if (!isReview && !hasScores) return null;
  return (
    <details class="muted" open={isWide}>
      <summary>What the words and scores mean</summary>
      {isReview &&
        "A moment is a position with a tactic, which was found or missed. A move that does as well is no miss. "}
      {hasAllowed &&
        "“Allowed” means that the player’s move gave the opponent one, whether or not the opponent saw it. "}
      {hasScores &&
        "Scores are in pawns, for the side whose move is named: +1.0 is about a pawn ahead, and #3 is mate in three. "}
      {hasScores && !isReview && "After “against” comes the score of the best move."}
    </details>
  );
}

function matchesOf(count: number, first: number, view: View): string {
  if (count === 0) return `No ${noun} fits these filters.`;
  const range =
    count > PAGE_SIZE
      ? `${(first + 1).toLocaleString("en")}–${Math.min(count, first + PAGE_SIZE).toLocaleString("en")} of `
      : "";
  const isMixed = view.theme === ERRORS || (!view.theme && !view.outcome && census.errors > 0);
  const isCut = entries.length < total + census.errors;
  return `${range}${counted(count, isMixed ? "record" : noun)}${isCut ? ` among the first ${entries.length.toLocaleString("en")}` : ""}`;
}

export function Report() {
  const [view, choose] = useView();
  const matching = useMemo(() => entries.filter((entry) => passes(entry, view)), [view]);
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  const page = Math.max(1, Math.min(view.page, pages));
  const first = (page - 1) * PAGE_SIZE;
  const shown = useMemo(() => matching.slice(first, first + PAGE_SIZE), [matching, first]);
  const lines = useMemo(() => shown.filter(hasLine), [shown]);
  const isTraining = view.training && lines.length > 0;

  const list = useRef<HTMLDivElement>(null);
  const jump = useRef(choose);
  jump.current = (change) => {
    choose(change);
    list.current?.scrollIntoView();
  };
  const onTheme = useCallback((theme: string) => jump.current({ theme, headline: false }), []);

  if (entries.length === 0) return <p class="empty card">No tactic was found, so there is nothing to show.</p>;
  return (
    <div class="stack no-print">
      {!view.training && <Terms />}
      {census.errors > 0 && (
        <p class="notice bad">
          <button class="link" onClick={() => choose({ theme: ERRORS, outcome: "", search: "", training: false })}>
            {counted(census.errors, "record")} could not be read
          </button>
        </p>
      )}
      {!view.training && (
        <Chart
          theme={view.theme}
          outcome={view.outcome}
          onPick={(choice) => jump.current({ ...choice, headline: isReview })}
        />
      )}
      {!view.training && <HabitsPart />}
      <div class="toolbar" ref={list}>
        {!(isHomework && isTraining) && <Filters view={view} choose={choose} />}
        <div class="row">
          <button
            class={view.training ? undefined : "primary"}
            disabled={!view.training && lines.length === 0}
            onClick={() => choose({ training: !view.training, page })}
          >
            {view.training ? "Show solutions" : "Train"}
          </button>
          <Print lines={lines} theme={view.theme} />
        </div>
      </div>
      {view.training && <Practice lines={lines} />}
      {!isTraining && (
        <>
          <div class="row spread muted">
            <p>
              <strong class="matches" role="status">
                {matchesOf(matching.length, first, view)}
              </strong>{" "}
              {themes.get(view.theme)?.definition}
            </p>
            <p class="keys">
              <kbd>←</kbd> <kbd>→</kbd> moves · <kbd>j</kbd> <kbd>k</kbd> cards
            </p>
          </div>
          <Cards shown={shown} theme={view.theme} onTheme={onTheme} />
        </>
      )}
      <Pages page={page} pages={pages} onPage={(next) => jump.current({ page: next })} />
    </div>
  );
}
