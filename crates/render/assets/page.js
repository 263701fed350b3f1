// The page as a whole: filters, pages and keys. The filters live in the address, so a view can be bookmarked.

/** Only one page of boards is drawn at a time, which is why a long report opens at once. */
const PAGE_SIZE = 60;
/** In the list of themes, the records that could not be read. No key has a space. */
const ERRORS = "not read";

/** The boards that are drawn before anything is shown. The others wait until they are near the screen. */
const FIRST_BOARDS = 6;

const filters = byId("filters");
const fields = [...filters.elements].filter((field) => field.name);
const isSwitch = (field) => field.type === "checkbox";
const valueOf = (field) => (isSwitch(field) ? field.checked : field.value);

/** Homework opens with its solutions hidden. */
const isHomework = entries[0]?.details.some(([name]) => name === "Worksheet");

let page = 0;
let shown = [];
let cards = [];
/** The card that the keys act on. */
let current = null;

const nearScreen = new IntersectionObserver(
  (records) => {
    const near = records.filter((record) => record.isIntersecting).map((record) => record.target);
    for (const card of cards) if (near.includes(card.node)) card.board.wake();
  },
  { rootMargin: "600px" },
);

function searchable(entry) {
  const texts = [entry.id, entry.error, ...(entry.players ?? []), ...entry.details.map(([, value]) => value)];
  return texts.join("\n").toLowerCase();
}

function passes(entry, { theme, outcome, search, headline }) {
  const keys = entry.frames ? (headline && themes.get(theme)?.class === "motif" ? entry.headline : entry.themes) : [ERRORS];
  return (
    (!theme || keys.includes(theme)) &&
    (!outcome || entry.outcome === outcome) &&
    (!search || searchable(entry).includes(search.trim().toLowerCase()))
  );
}

function draw() {
  const chosen = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const matching = entries.filter((entry) => passes(entry, chosen));
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  page = Math.max(0, Math.min(page, pages - 1));
  const first = page * PAGE_SIZE;
  shown = matching.slice(first, first + PAGE_SIZE);

  cards = [];
  const nodes = shown.map((entry) => {
    if (!entry.frames) return errorCard(entry);
    const card = new Card(entry, chosen, (theme) => pick({ theme }));
    card.node.addEventListener("focusin", () => (current = card));
    card.node.addEventListener("pointerdown", () => (current = card));
    cards.push(card);
    return card.node;
  });
  current = null;
  byId("cards").replaceChildren(...nodes);
  nearScreen.disconnect();
  cards.forEach((card, index) => (index < FIRST_BOARDS ? card.board.wake() : nearScreen.observe(card.node)));

  const all = counted(matching.length, chosen.theme === ERRORS ? "record" : noun);
  const range = pages > 1 ? `${figure(first + 1)}–${figure(first + shown.length)} of ` : "";
  byId("matches").textContent = matching.length > 0 ? range + all : `No ${noun} to show.`;
  byId("definition").textContent = themes.get(chosen.theme)?.definition ?? "";
  byId("print").disabled = cards.length === 0;
  filters.elements.headline.disabled = themes.get(chosen.theme)?.class !== "motif";
  for (const row of byId("chart").querySelectorAll("button")) row.ariaCurrent = row.dataset.theme === chosen.theme;
  drawPages(pages);
  return chosen;
}

function drawPages(pages) {
  const options = Array.from({ length: pages }, (_, index) => new Option(`Page ${index + 1} of ${pages}`));
  byId("page").replaceChildren(...options);
  byId("page").selectedIndex = page;
  byId("earlier").disabled = page === 0;
  byId("later").disabled = page === pages - 1;
  byId("pages").hidden = pages === 1;
}

/** Shows a page of what the filters leave, and notes both in the address. */
function turnTo(index) {
  page = index;
  const chosen = Object.entries({ ...draw(), page: page > 0 && page + 1 }).filter(([, value]) => value);
  try {
    history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
  } catch {
    // A preview in a sandboxed frame has no address to keep.
  }
}

function setFilters(valueFor) {
  for (const field of fields) {
    const value = valueFor(field.name) ?? "";
    if (isSwitch(field)) field.checked = Boolean(value);
    else field.value = value;
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
}

function pick(chosen) {
  setFilters((name) => (name === "training" ? filters.elements.training.checked : chosen[name]));
  turnTo(0);
  filters.scrollIntoView();
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1) || (isHomework ? "training=true" : ""));
  setFilters((name) => address.get(name));
  page = (Number.parseInt(address.get("page"), 10) || 1) - 1;
  draw();
}

function listThemes() {
  const counts = new Map();
  for (const key of entries.flatMap((entry) => entry.themes ?? [ERRORS])) counts.set(key, (counts.get(key) ?? 0) + 1);
  const option = (key, name) => new Option(`${name} (${figure(counts.get(key) ?? 0)})`, key);
  const groups = CLASSES.map(([kind, label]) => {
    const members = census.themes.filter((theme) => theme.class === kind);
    const options = members.sort((a, b) => a.name.localeCompare(b.name)).map(({ key, name }) => option(key, name));
    return options.length > 0 && element("optgroup", { label }, options);
  });
  const errors = counts.has(ERRORS) && option(ERRORS, "Could not be read");
  filters.elements.theme.append(...[new Option("All themes", ""), errors, ...groups].filter(Boolean));
}

function summarise() {
  const errors = `${counted(census.errors, "record")} could not be read`;
  byId("summary").append(counted(census.lines + census.moments, noun));
  if (census.errors > 0) byId("summary").append(" · ", button("plain", () => pick({ theme: ERRORS }), errors));
  byId("outcomes").hidden = !isReview;
}

/** The card that was last touched if it is in view, or else the first that is. */
function cardInView() {
  const isInView = ({ board }) => {
    const { top, bottom } = board.svg.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  return current && isInView(current) ? current : (cards.find(isInView) ?? current ?? cards[0]);
}

function moveOn(card, by) {
  const next = card === current ? cards[cards.indexOf(card) + by] : card;
  next?.node.focus({ preventScroll: true });
  next?.node.scrollIntoView({ block: "nearest" });
}

const KEYS = new Map([
  ["ArrowLeft", (card) => card.step(-1)],
  ["ArrowRight", (card) => card.step(1)],
  ["Home", (card) => card.go(0)],
  ["End", (card) => card.go(Infinity)],
  ["j", (card) => moveOn(card, 1)],
  ["k", (card) => moveOn(card, -1)],
  ["s", (card) => card.showSolution()],
]);

function press(event) {
  const isTyping = event.target.matches("select, input[type=search]");
  const isScrolling = ["Home", "End"].includes(event.key) && !event.target.closest(".card");
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (isTyping || isScrolling || hasModifier || !KEYS.has(event.key) || cards.length === 0) return;
  event.preventDefault();
  KEYS.get(event.key)(cardInView());
}

function leafTo(index) {
  turnTo(index);
  filters.scrollIntoView();
}

summarise();
listThemes();
drawChart(pick);
readAddress();

filters.oninput = (event) => turnTo(event.target.name === "training" ? page : 0);
filters.onsubmit = (event) => event.preventDefault();
byId("earlier").onclick = () => leafTo(page - 1);
byId("later").onclick = () => leafTo(page + 1);
byId("page").onchange = (event) => leafTo(event.target.selectedIndex);
byId("print").onclick = () => print();
addEventListener("keydown", press);
addEventListener("hashchange", readAddress);
addEventListener("beforeprint", () => drawWorksheet(shown));
