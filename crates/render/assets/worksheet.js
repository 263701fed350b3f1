// What is printed: the positions with room for an answer, and the solutions on a sheet of their own.

function exercise(entry, index) {
  const board = new Board(entry.solver);
  board.show(entry.frames[0]);
  board.wake();
  const side = element("span", { className: `turn ${entry.solver.toLowerCase()}` });
  const caption = element("figcaption", {}, element("strong", {}, `(${index + 1})`), side, `${entry.solver} to move`);
  return element("figure", {}, caption, board.svg, element("div", { className: "blank" }));
}

function solution(entry) {
  const moves = entry.frames.slice(1).map((frame) => frame.move.replace(" ", "\u00a0"));
  const [given, added] = [moves.slice(0, entry.given), moves.slice(entry.given)];
  const line = given.join(" ") + (added.length > 0 ? ` (${added.join(" ")})` : "");
  const point = entry.findings.slice(0, entry.headline.length).map((finding) => ` ${finding.text}`);
  const { OwnGame, Played } = Object.fromEntries(entry.details);
  const origin = element("small", {}, " ", OwnGame && Played ? ["Your game ", quoted(OwnGame), ", where you played ", quoted(Played), "."] : source(entry));
  return element("li", {}, element("strong", {}, line), element("br"), `${entry.title}.`, point, origin);
}

function drawWorksheet(shown) {
  const lines = shown.filter((entry) => entry.frames);
  const solutions = [element("h2", {}, "Solutions"), element("ol", {}, lines.map(solution))];
  byId("worksheet").replaceChildren(
    element("p", { className: "pupil" }, element("span", {}, "Name"), element("span", {}, "Date")),
    element("div", { className: "exercises" }, lines.map(exercise)),
    element("section", { className: "solutions", hidden: lines.length === 0 }, solutions),
  );
}
