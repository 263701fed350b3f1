import { capitalised } from "../ui/words";
import { census, CLASSES, isReview, OUTCOMES } from "./data";
import { type Choose, ERRORS, isMotif, type View } from "./view";

/** Left and right are for the board. In a closed list they would change the choice. */
function keepChoice(event: KeyboardEvent) {
  if (!event.altKey && (event.key === "ArrowLeft" || event.key === "ArrowRight")) event.preventDefault();
}

const GROUPS = CLASSES.map(([kind, label]) => ({
  label,
  members: census.themes.filter((theme) => theme.class === kind).sort((a, b) => a.name.localeCompare(b.name)),
})).filter(({ members }) => members.length > 0);

/** The counts are the chart's alone, so that a theme has only one. */
export function Filters({ view, choose }: { view: View; choose: Choose }) {
  return (
    <div class="filters row" role="search">
      <select
        aria-label="Theme"
        value={view.theme}
        onKeyDown={keepChoice}
        onChange={(event) => choose({ theme: event.currentTarget.value })}
      >
        <option value="">All themes</option>
        {census.errors > 0 && <option value={ERRORS}>Could not be read</option>}
        {GROUPS.map(({ label, members }) => (
          <optgroup label={label}>
            {members.map(({ key, name }) => (
              <option value={key}>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
      {isReview && (
        <select
          aria-label="Outcome"
          value={view.outcome}
          onKeyDown={keepChoice}
          onChange={(event) => choose({ outcome: event.currentTarget.value })}
        >
          <option value="">Any outcome</option>
          {OUTCOMES.map((outcome) => (
            <option value={outcome}>{capitalised(outcome)}</option>
          ))}
        </select>
      )}
      <input
        type="search"
        aria-label="Search"
        placeholder="Id or player"
        value={view.search}
        onInput={(event) => choose({ search: event.currentTarget.value })}
      />
      {isMotif(view.theme) && (
        <label class="row">
          <input
            type="checkbox"
            checked={view.headline}
            onChange={(event) => choose({ headline: event.currentTarget.checked })}
          />
          Headline only
        </label>
      )}
    </div>
  );
}

export function Pages({ page, pages, onPage }: { page: number; pages: number; onPage: (page: number) => void }) {
  if (pages === 1) return null;
  return (
    <nav class="pages row" aria-label="Pages">
      <button disabled={page === 1} aria-label="Previous page" onClick={() => onPage(page - 1)}>
        Previous
      </button>
      <select
        aria-label="Page"
        value={page}
        onKeyDown={keepChoice}
        onChange={(event) => onPage(Number(event.currentTarget.value))}
      >
        {Array.from({ length: pages }, (_, index) => (
          <option value={index + 1}>
            Page {index + 1} of {pages}
          </option>
        ))}
      </select>
      <button disabled={page === pages} aria-label="Next page" onClick={() => onPage(page + 1)}>
        Next
      </button>
    </nav>
  );
}
