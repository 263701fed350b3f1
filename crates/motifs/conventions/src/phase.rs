//! The phase of the game, told from the position at the start.

use tactica_motif::prelude::*;

use crate::Convention;

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "opening",
            "Opening",
            "More than ten pieces besides kings and pawns, and four or more men on each home rank.",
        ),
        holds: is_opening,
    },
    Convention {
        theme: Theme::convention("middlegame", "Middlegame", "Neither opening nor endgame."),
        holds: |line| !is_opening(line) && !is_endgame(line),
    },
    Convention {
        theme: Theme::convention("endgame", "Endgame", "At most six pieces besides kings and pawns."),
        holds: is_endgame,
    },
];

const MOST_ENDGAME_PIECES: usize = 6;
const MOST_MIDDLEGAME_PIECES: usize = 10;
/// A side with fewer men than this on its home rank has developed.
const UNDEVELOPED: usize = 4;

fn pieces(line: &Analysis) -> usize {
    let board = line.before(0);
    (board.occupied() & !board.kings() & !board.pawns()).count()
}

fn is_endgame(line: &Analysis) -> bool {
    pieces(line) <= MOST_ENDGAME_PIECES
}

fn is_opening(line: &Analysis) -> bool {
    let is_undeveloped =
        |side: Color| (line.before(0).by_color(side) & side.backrank()).count() >= UNDEVELOPED;
    pieces(line) > MOST_MIDDLEGAME_PIECES && Color::ALL.into_iter().all(is_undeveloped)
}
