// The chart: how often each theme came up, or for games how often each motif was found, missed and allowed.

/** A bar as long as its share of `most`. */
function bar(className, count, most) {
  const made = element("span", { className: `bar ${className}` });
  made.style.width = `${(100 * count) / most}%`;
  return count > 0 && made;
}

function chartRow(key, onclick, ...cells) {
  const { name, definition } = themes.get(key);
  const row = button("row", onclick, element("span", { className: "name" }, name), cells);
  row.dataset.theme = key;
  return Object.assign(row, { title: definition });
}

function themeChart(onPick) {
  const legend = element(
    "p",
    { className: "legend" },
    element("span", { className: "bar headline" }),
    "the headline",
    element("span", { className: "bar present" }),
    "also in the line",
  );
  return CLASSES.map(([kind, heading]) => {
    const members = census.themes.filter((theme) => theme.class === kind).sort((a, b) => b.lines - a.lines);
    const rows = members.map(({ key, lines, headlines }) => {
      const most = members[0].lines;
      const bars = [bar("headline", headlines, most), bar("present", lines - headlines, most)];
      const count = element("span", { className: "count" }, figure(lines));
      return chartRow(key, () => onPick({ theme: key }), count, element("span", { className: "track" }, bars));
    });
    const summary = element("summary", {}, heading);
    const chart = element("div", { className: "rows" }, rows);
    return rows.length > 0 && (kind === "motif" ? [legend, chart] : element("details", {}, summary, chart));
  });
}

function outcomeChart(onPick) {
  const hasAllowed = census.tally.some((row) => row.allowed > 0);
  const outcomes = hasAllowed ? ["found", "missed", "allowed"] : ["found", "missed"];
  const most = Math.max(...census.tally.flatMap((row) => outcomes.map((outcome) => row[outcome])));
  const total = (outcome) => census.tally.reduce((sum, row) => sum + row[outcome], 0);
  const headings = outcomes.map((outcome) => element("span", {}, `${figure(total(outcome))} ${outcome}`));
  const rows = census.tally.map((row) => {
    const cells = outcomes.map((outcome) =>
      element(
        "span",
        { className: "cell" },
        element("span", { className: "count" }, figure(row[outcome])),
        element("span", { className: "track" }, bar(outcome, row[outcome], most)),
      ),
    );
    const made = chartRow(row.key, () => onPick({ theme: row.key, headline: true }), cells);
    made.ariaLabel = `${themes.get(row.key).name}: ${outcomes.map((outcome) => `${row[outcome]} ${outcome}`).join(", ")}`;
    return made;
  });
  const head = element("div", { className: "row head" }, element("span", {}), headings);
  const chart = element("div", { className: "outcomes" }, head, rows);
  chart.style.setProperty("--outcomes", outcomes.length);
  return [chart];
}

/** `onPick` is called with the filters that a row stands for. */
function drawChart(onPick) {
  const chart = byId("chart");
  chart.firstElementChild.textContent = isReview ? "Moments by motif" : "Lines by theme";
  chart.append(element("div", {}, isReview ? outcomeChart(onPick) : themeChart(onPick)));
  chart.hidden = census.themes.length === 0;
  // On a phone the chart would push the first board off the screen.
  chart.open = isReview || matchMedia("(min-width: 700px)").matches;
}
