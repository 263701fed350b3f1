//! The phase of the game, told from the position at the start.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "opening",
            "Opening",
            "More than ten pieces besides kings and pawns, and four or more men on each home rank.",
        )
        .shown_by(
            "Lichess puzzle 11Jhc",
            "1n1qk2r/5ppp/8/rb1np3/B7/PQ6/1P3PPP/R1B2RK1 w k - 0 17",
            "Bxb5+ Rxb5 Qxb5+",
        ),
        holds: Test::Line(is_opening),
    },
    Convention {
        theme: Theme::convention("middlegame", "Middlegame", "Neither opening nor endgame.").shown_by(
            "Lichess puzzle 0E8gG",
            "7k/1QB3b1/5n2/3pq3/1P4p1/2r2B2/P4PP1/3R2K1 b - - 1 35",
            "Rxc7 Qb8+ Kh7",
        ),
        holds: Test::Line(|line| !is_opening(line) && !is_endgame(line)),
    },
    Convention {
        theme: Theme::convention("endgame", "Endgame", "At most six pieces besides kings and pawns.")
            .shown_by(
                "Lichess puzzle 00DBP",
                "5kr1/pp1b1p2/4p2p/2KpP2B/5P2/P5R1/7P/8 w - - 5 35",
                "Rxg8+ Kxg8 Kd6",
            ),
        holds: Test::Line(is_endgame),
    },
];

/// Lichess's bound: with no more pieces than this, both sides' together, the endgame has begun.
const MOST_ENDGAME_PIECES: usize = 6;
/// Lichess's bound: with no more pieces than this, the opening is over.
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
