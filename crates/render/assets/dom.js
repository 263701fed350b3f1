// The report's data, and how elements are made. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);

const census = JSON.parse(byId("census").textContent);
const entries = JSON.parse(byId("entries").textContent).map((entry, index) => ({ ...entry, number: index + 1 }));
const themes = new Map(census.themes.map((theme) => [theme.key, theme]));
const isReview = census.moments > 0;
const noun = isReview ? "moment" : "line";

/** The classes of theme, each with its heading. */
const CLASSES = [
  ["motif", "Motifs"],
  ["pattern", "Named mates and sacrifices"],
  ["convention", "Descriptions"],
];

/** An element with properties and children. Children that are false, null or undefined are left out. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

function link(href, text) {
  return element("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);
}

/** A user's text, which keeps its writing direction to itself. */
const quoted = (text) => element("bdi", {}, text);

const figure = (count) => count.toLocaleString("en");
const counted = (count, thing) => `${figure(count)} ${thing}${count === 1 ? "" : "s"}`;

/** Who played, or else the record's id. */
function source(entry) {
  return entry.players ? [quoted(entry.players[0]), " – ", quoted(entry.players[1])] : quoted(entry.id);
}
