// One line on the page: its board, its moves and its findings, and the student's tries in training.

function errorCard(entry) {
  return element(
    "article",
    { className: "card error" },
    element("h2", {}, element("span", { className: "number" }, entry.number), "Could not be read"),
    element("p", { className: "source" }, source(entry)),
    element("p", {}, quoted(entry.error)),
    detailsOf(entry),
  );
}

function detailsOf(entry) {
  const facts = entry.players ? [["Id", entry.id], ...entry.details] : entry.details;
  const rows = facts.map(([name, value]) => [
    element("dt", {}, quoted(name)),
    element("dd", {}, /^https?:\/\/\S+$/.test(value) ? link(value, value) : quoted(value)),
  ]);
  return rows.length > 0 && element("details", {}, element("summary", {}, "Source"), element("dl", {}, rows));
}

class Card {
  /** `onTheme` is called with the key of a theme that the reader clicks. */
  constructor(entry, { theme, training }, onTheme) {
    Object.assign(this, { entry, onTheme, isHidden: training, board: new Board(entry.solver) });
    // The card opens on the theme that the reader asked for, or else on the headline.
    this.point = entry.findings.find((finding) => finding.motif === theme) ?? entry.findings[0];
    this.board.svg.onclick = (event) => this.click(this.board.hit(event));
    this.steps = [
      ["«", "Start", () => this.go(0)],
      ["‹", "Previous move", () => this.step(-1)],
      ["›", "Next move", () => this.step(1)],
      ["»", "End", () => this.go(Infinity)],
    ].map(([sign, title, act]) => Object.assign(button("step", act, sign), { title, ariaLabel: title }));
    this.analysis = Object.assign(link("", "Lichess ↗"), { title: "Analyse this position on Lichess" });
    this.words = element("div", { className: "words" });
    const controls = element("div", { className: "controls" }, this.steps, this.analysis);
    this.node = element("article", { className: "card", tabIndex: 0 }, element("div", {}, this.board.svg, controls), this.words);
    this.write();
    if (training || !this.point) this.go(0);
    else this.select(this.point);
  }

  /** Goes to a frame of the line itself, and shows a finding of that ply: by default the most important. */
  go(index, finding) {
    const { frames, findings } = this.entry;
    const at = Math.max(0, Math.min(index, frames.length - 1));
    if (this.isHidden && at > 0 && at >= this.entry.given) this.reveal();
    const here = findings.find((found) => found.frame === at && !found.suppressed);
    this.show(frames, at, this.isHidden ? undefined : (finding ?? here));
  }

  select(finding) {
    this.go(finding.frame, finding);
  }

  /** Steps along the line, or along a proof until it joins the line again. */
  step(by) {
    const at = Math.min(this.at + by, this.path.length - 1);
    const isOnLine = at < 0 || this.path[at] === this.entry.frames[at];
    if (isOnLine) this.go(at);
    else this.show(this.path, at);
  }

  show(path, at, finding) {
    Object.assign(this, { path, at, picked: null });
    const frame = path[at];
    this.board.show(frame, finding);
    this.steps.forEach((step, index) => (step.ariaDisabled = index < 2 ? at === 0 : at === path.length - 1));
    const { variant, solver } = this.entry;
    this.analysis.href = `https://lichess.org/analysis/${variant}/${frame.fen.replaceAll(" ", "_")}?color=${solver.toLowerCase()}`;
    for (const [shown, node] of this.marked) node.ariaCurrent = shown === frame || shown === finding;
    if (this.isHidden) this.ask(at === 0 ? "Find the best move, and play it on the board." : `After ${frame.move}, what next?`);
  }

  click({ square, isRight }) {
    if (!this.isHidden) return this.step(isRight ? 1 : -1);
    const [frame, next] = this.entry.frames.slice(this.at);
    const isOurTurn = this.at % 2 === 0;
    if (!next || !isOurTurn) return this.step(1);
    if (!square) return;
    const man = menOf(frame.fen).get(square);
    if (this.picked === next.from && square === next.to) {
      return next.move.includes("=") ? this.askPromotion(next) : this.accept(next);
    }
    const isOurs = man && sideOf(man) === this.entry.solver;
    if (this.picked && !isOurs) this.ask(`${this.picked}–${square} is not the move of this line. Try again.`);
    this.picked = isOurs && square !== this.picked ? square : null;
    this.board.show(frame, undefined, this.picked);
  }

  /** Plays the move that the student found, and the reply. */
  accept(found) {
    this.go(Math.min(this.at + 2, this.entry.given));
    if (this.isHidden) this.ask(`${found.move} is right. After ${this.path[this.at].move}, what next?`);
    else this.words.querySelector("h2").append(element("span", { className: "badge found" }, "solved"));
  }

  askPromotion(next, remark = "") {
    const choices = ["Queen", "Rook", "Bishop", "Knight"].map((name, index) => {
      const isRight = next.move.includes(`=${"QRBN"[index]}`);
      return button("choice", () => (isRight ? this.accept(next) : this.askPromotion(next, "Not that one. ")), name);
    });
    this.ask(`${remark}Promote to which piece?`, element("br"), ...choices);
  }

  ask(...question) {
    this.question.replaceChildren(...question);
  }

  reveal() {
    const hadFocus = this.words.contains(document.activeElement);
    this.isHidden = false;
    this.write();
    if (hadFocus) this.node.focus({ preventScroll: true });
  }

  showSolution() {
    if (this.isHidden) this.reveal();
    if (this.point) this.select(this.point);
    else this.go(1);
  }

  /** Fills in the words beside the board. In training, nothing that gives the solution away is on the page. */
  write() {
    const { entry } = this;
    const toMove = `${entry.solver} to move`;
    const setup = entry.frames[0].move ? `, after ${entry.frames[0].move}` : "";
    const heading = (...title) => element("h2", {}, element("span", { className: "number" }, entry.number), title);
    this.marked = new Map();
    this.question = element("p", { className: "question", role: "status" });
    const parts = this.isHidden
      ? [
          heading(toMove),
          element("p", { className: "source" }, source(entry), setup),
          this.question,
          button("reveal", () => this.showSolution(), "Show the solution"),
        ]
      : [
          heading(entry.title, entry.outcome && element("span", { className: `badge ${entry.outcome}` }, entry.outcome)),
          element("p", { className: "source" }, source(entry), ` · ${toMove}${setup}`),
          entry.story && element("p", { className: "story" }, quoted(entry.story[0]), entry.story[1]),
          entry.summary && element("p", { className: "idea" }, entry.summary),
          this.moves(),
          element("ul", { className: "findings" }, entry.findings.map((finding) => this.finding(finding))),
          element("p", { className: "themes" }, entry.themes.map((key) => this.theme(key))),
          detailsOf(entry),
        ];
    this.words.replaceChildren(...parts.filter(Boolean));
  }

  /** Remembers the node of a frame or a finding, to highlight it while that is on the board. */
  mark(shown, node) {
    this.marked.set(shown, node);
    return node;
  }

  moves() {
    const { frames, given } = this.entry;
    const moves = frames.slice(1).map((frame, ply) => {
      const move = button(ply < given ? "move" : "move added", () => this.go(ply + 1), frame.move);
      if (ply >= given) move.title = "Added by playing the line out";
      return this.mark(frame, move);
    });
    return element("p", { className: "moves" }, moves.length > 0 ? moves : "No moves.");
  }

  finding(finding) {
    const key = finding.key.map(([id, role]) => element("span", {}, swatch(id), role));
    const told = button(
      "finding",
      () => this.select(finding),
      element("strong", {}, finding.name, finding.suppressed && " (suppressed)", ":"),
      ` ${finding.text} ${finding.suppressed ?? ""}`,
      element("span", { className: "key" }, key),
    );
    const className = finding.suppressed ? "suppressed" : "";
    return element("li", { className }, this.mark(finding, told), finding.proof && this.proof(finding.proof));
  }

  proof({ after, frames }) {
    const path = [...this.entry.frames.slice(0, after + 1), ...frames];
    const moves = frames.map((frame, index) =>
      this.mark(frame, button("move", () => this.show(path, after + 1 + index), frame.move)),
    );
    return element("p", { className: "proof" }, "Not played: ", moves);
  }

  theme(key) {
    const { name, definition } = themes.get(key);
    return Object.assign(button("chip", () => this.onTheme(key), name), { title: definition });
  }
}
