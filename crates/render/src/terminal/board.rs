//! A board in characters. Brackets tell the marks apart, so colour only adds to them.

use anstyle::{Ansi256Color, Style};
use shakmaty::{Piece, Position, Square};

use crate::figure::{Figure, Mark, rows};

/// The columns that a board takes: a rank's digit and a space, then three for each square.
pub(super) const WIDTH: usize = 2 + 8 * 3;

/// The brackets and the background of each role in turn. The colours follow the diagrams'.
const MARKS: [(char, char, u8); 5] =
    [('(', ')', 75), ('[', ']', 215), ('<', '>', 79), ('{', '}', 218), ('|', '|', 231)];
const LIGHT: u8 = 254;
const DARK: u8 = 248;
const MOVED: u8 = 228;
const INK: u8 = 16;

/// The eight ranks and the line of files, each [`WIDTH`] columns wide.
pub(super) fn lines(figure: &Figure, colour: bool) -> Vec<String> {
    let rows = rows(figure.solver());
    let rank = |row: &[Square; 8]| {
        let cells: String = row.iter().map(|&square| cell(figure, square, colour)).collect();
        format!("{} {cells}", row[0].rank())
    };
    let files = rows[0].iter().fold("  ".to_owned(), |files, square| format!("{files} {} ", square.file()));
    rows.iter().map(rank).chain([files]).collect()
}

/// The key to the mark at `index`: "( ) forker f5".
pub(super) fn key(index: usize, mark: &Mark, colour: bool) -> String {
    let (open, close, background) = MARKS[index % MARKS.len()];
    let style = paint(background, colour);
    format!("{style}{open} {close}{style:#} {}", mark.label())
}

fn cell(figure: &Figure, square: Square, colour: bool) -> String {
    let last = figure.last_move();
    let is_left = last.is_some_and(|step| step.from == square);
    let (open, close, background) = match figure.mark_on(square) {
        Some(index) => MARKS[index % MARKS.len()],
        None if is_left || last.is_some_and(|step| step.to == square) => (' ', ' ', MOVED),
        None => (' ', ' ', if square.is_light() { LIGHT } else { DARK }),
    };
    let man = match figure.position().board().piece_at(square) {
        Some(piece) if colour => figurine(piece),
        Some(piece) => piece.char().to_string(),
        None if is_left => "*".to_owned(),
        None => if colour { " " } else { "." }.to_owned(),
    };
    let style = paint(background, colour);
    format!("{style}{open}{man}{close}{style:#}")
}

/// Dark on light whatever the terminal's own colours, so that a hollow figurine is always White's.
fn paint(background: u8, colour: bool) -> Style {
    if colour { Ansi256Color(INK).on(Ansi256Color(background)) } else { Style::new() }
}

fn figurine(piece: Piece) -> String {
    // The selector after the black pawn keeps a terminal from drawing it as a wide emoji.
    let set = piece.color.fold_wb(["♙", "♘", "♗", "♖", "♕", "♔"], ["♟\u{fe0e}", "♞", "♝", "♜", "♛", "♚"]);
    set[usize::from(piece.role) - 1].to_owned()
}
