//! The drawings that diagrams and the report share: the squares, the pieces and the marks.

use shakmaty::{Color, Piece};

use crate::figure::rows;

/// The side of a square, which is the size that the pieces are drawn at.
pub(crate) const SQUARE: u32 = 45;
pub(crate) const BOARD: u32 = 8 * SQUARE;

const PIECES: &str = include_str!("../../assets/pieces.svg");
const PIECES_LICENCE: &str = include_str!("../../assets/LICENSE-pieces");

/// The colour and the outline of each role in turn. The colours follow Okabe and Ito's palette for
/// colour-blind readers, darkened where they would fade into a grey square. The outlines differ too, so
/// that a print in grey loses nothing.
const MARKS: [(&str, &str); 5] = [
    ("#0072b2", "M2.5 22.5a20 20 0 1 0 40 0a20 20 0 1 0-40 0z"),
    ("#d55e00", "M2.5 2.5h40v40h-40z"),
    ("#006b50", "M22.5 1.5l21 21l-21 21l-21-21z"),
    ("#a8508a", "M22.5 2.5l20 40h-40z"),
    ("#222222", "M12 3h21l10 19.5l-10 19.5h-21l-10-19.5z"),
];

/// The mark that fills its square, and would hide another there if it were not drawn first.
pub(crate) const WIDEST_MARK: usize = 1;

/// Yellow, which the marks leave free, for the two squares of the last move.
const MOVED: &str =
    r##"<rect id="tactica-moved" width="45" height="45" fill="#f0e442" fill-opacity=".55"/>"##;

pub(crate) fn mark_colour(index: usize) -> &'static str {
    MARKS[index % MARKS.len()].0
}

pub(crate) fn mark_id(index: usize) -> String {
    format!("tactica-mark{}", index % MARKS.len())
}

pub(crate) fn piece_id(piece: Piece) -> String {
    format!("tactica-{}{}", piece.color.char(), piece.role.char())
}

/// The empty board as `side` sees it.
pub(crate) fn board_id(side: Color) -> String {
    format!("tactica-board-{}", side.char())
}

/// A `<defs>` element with the drawings whose id is wanted. An id means the same in every diagram, so
/// several can share a page.
pub(crate) fn definitions(is_wanted: impl Fn(&str) -> bool) -> String {
    let pieces = PIECES.lines().filter(|line| line.starts_with("<g ")).map(str::to_owned);
    let drawings =
        pieces.chain((0..MARKS.len()).map(mark)).chain(Color::ALL.map(board)).chain([MOVED.to_owned()]);
    let wanted: Vec<_> =
        drawings.filter(|drawing| drawing.split('"').nth(1).is_some_and(&is_wanted)).collect();
    let licence = PIECES_LICENCE.split_once("Copyright").map_or(PIECES_LICENCE, |(_, terms)| terms);
    format!("<defs>\n<!-- Chess pieces: Copyright{licence}-->\n{}\n</defs>", wanted.join("\n"))
}

fn mark(index: usize) -> String {
    let (id, (colour, outline)) = (mark_id(index), MARKS[index]);
    format!(
        r##"<g id="{id}" stroke-linejoin="round"><path d="{outline}" stroke="#fff" stroke-opacity=".8" stroke-width="5" fill="#fff" fill-opacity=".6"/><path d="{outline}" stroke="{colour}" stroke-width="3.2" fill="{colour}" fill-opacity=".25"/></g>"##
    )
}

/// Grey squares, on which every mark stands out, with the coordinates to the left and below.
fn board(side: Color) -> String {
    let rows = rows(side);
    let cells = (0..8).flat_map(|row| (0..8).map(move |column| (column, row)));
    let dark: String = cells
        .filter(|(column, row)| (column + row) % 2 == 1)
        .map(|(column, row)| format!("M{} {}h45v45h-45z", column * SQUARE, row * SQUARE))
        .collect();
    let label = |index: u32| {
        let (middle, square) = (index * SQUARE + SQUARE / 2, rows[index as usize][index as usize]);
        let rank = format!(r#"<text x="-8" y="{}">{}</text>"#, middle + 4, square.rank());
        format!(r#"{rank}<text x="{middle}" y="{}">{}</text>"#, BOARD + 13, square.file())
    };
    format!(
        r##"<g id="{}"><rect width="{BOARD}" height="{BOARD}" fill="#f1eee7" stroke="#77736a"/><path d="{dark}" fill="#b9b3a5"/><g fill="currentColor" font-family="sans-serif" font-size="11" text-anchor="middle">{}</g></g>"##,
        board_id(side),
        (0..8).map(label).collect::<String>()
    )
}
