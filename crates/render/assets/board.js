// Draws a position from the page's artwork. The markup here is built from squares and pieces alone.

const SQUARE = 45;
const FILES = "abcdefgh";
/** The room for the coordinates, left of the board and below it, and for a badge that juts over the other edges. */
const MARGIN = 16;
const OVERHANG = 6;
const SIDE = 8 * SQUARE + MARGIN + OVERHANG;

function drawing(className, viewBox, markup = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.innerHTML = markup;
  return svg;
}

/** The small copy of a mark that stands in a key. */
function swatch(id) {
  return drawing("swatch", `0 0 ${SQUARE} ${SQUARE}`, `<use href="#${id}"/>`);
}

/** The men of a FEN, as a map from square to letter. */
function menOf(fen) {
  const ranks = fen.split(" ")[0].replace(/\d/g, (gap) => ".".repeat(gap)).split("/");
  const squares = ranks.flatMap((rank, row) => [...rank].map((man, file) => [FILES[file] + (8 - row), man]));
  return new Map(squares.filter(([, man]) => man !== "."));
}

const sideOf = (man) => (man === man.toUpperCase() ? "White" : "Black");

/** A board draws nothing until it is woken, since its men are most of the cost of a page. */
class Board {
  constructor(solver) {
    this.isAwake = false;
    this.isFlipped = solver === "Black";
    this.svg = drawing("board", `${-MARGIN} ${-OVERHANG} ${SIDE} ${SIDE}`);
    this.svg.setAttribute("role", "img");
  }

  /** Shows a frame, with a finding's evidence and a square that the student has picked, if any. */
  show(frame, finding, picked) {
    const men = [...menOf(frame.fen)].map(([square, man]) =>
      this.placed((sideOf(man) === "White" ? "w" : "b") + man.toLowerCase(), square),
    );
    this.markup = [
      `<use href="#tactica-board-${this.isFlipped ? "b" : "w"}"/>`,
      frame.move ? this.placed("moved", frame.from) + this.placed("moved", frame.to) : "",
      picked ? this.placed("mark0", picked) : "",
      finding?.under ?? "",
      ...men,
      finding?.over ?? "",
    ].join("");
    if (this.isAwake) this.svg.innerHTML = this.markup;
    this.svg.dataset.fen = frame.fen;
    this.svg.setAttribute("aria-label", `${frame.move ? `After ${frame.move}` : "The start"}: ${frame.fen}`);
  }

  wake() {
    if (!this.isAwake) this.svg.innerHTML = this.markup;
    this.isAwake = true;
  }

  placed(id, square) {
    const [column, row] = this.turned(FILES.indexOf(square[0]), 8 - square[1]);
    return `<use href="#tactica-${id}" x="${column * SQUARE}" y="${row * SQUARE}"/>`;
  }

  turned(column, row) {
    return this.isFlipped ? [7 - column, 7 - row] : [column, row];
  }

  /** Where a click fell: the square, if it is on one, and whether it is in the right half. */
  hit(event) {
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const [file, row] = this.turned(Math.floor(point.x / SQUARE), Math.floor(point.y / SQUARE));
    const isOnBoard = [file, row].every((index) => index >= 0 && index < 8);
    return { square: isOnBoard ? FILES[file] + (8 - row) : null, isRight: point.x >= 4 * SQUARE };
  }
}
