//! Endgames by the kind of piece that is left, at the start and after our first move.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "pawnEndgame",
            "Pawn endgame",
            "Only kings and pawns, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 03Feb",
            "8/8/4k2p/1p1pp1p1/pPpP1P2/P1P1K1PP/8/8 b - - 0 48",
            "gxf4+ gxf4 e4",
        ),
        holds: Test::Line(|line| only(line, Role::Pawn)),
    },
    Convention {
        theme: Theme::convention(
            "knightEndgame",
            "Knight endgame",
            "Only kings, pawns and at least one knight, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 0Qkmb",
            "8/3n4/p1pk3p/3Np1p1/1PP1Pp2/3K1P1P/5P2/8 w - - 0 29",
            "c5+ Ke6 Nc7+",
        ),
        holds: Test::Line(|line| only(line, Role::Knight)),
    },
    Convention {
        theme: Theme::convention(
            "bishopEndgame",
            "Bishop endgame",
            "Only kings, pawns and at least one bishop, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 03Kic",
            "2k5/1p6/1B1p2p1/PK1Pppb1/4P2p/5P1P/6P1/8 w - - 1 39",
            "a6 bxa6+ Kc6",
        ),
        holds: Test::Line(|line| only(line, Role::Bishop)),
    },
    Convention {
        theme: Theme::convention(
            "rookEndgame",
            "Rook endgame",
            "Only kings, pawns and at least one rook, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 00vZ1",
            "2r3k1/6p1/R3p1r1/8/P2PPp2/2P2P1p/2R3P1/6K1 b - - 0 36",
            "Rb8 Kh2 hxg2",
        ),
        holds: Test::Line(|line| only(line, Role::Rook)),
    },
    Convention {
        theme: Theme::convention(
            "queenEndgame",
            "Queen endgame",
            "Only kings, pawns and at least one queen, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 07eNj",
            "8/1Q6/4pp2/1k1p1p1p/3P3P/pqP1P1P1/5P2/6K1 b - - 7 52",
            "Kc4 Qc8+ Kd3",
        ),
        holds: Test::Line(|line| only(line, Role::Queen)),
    },
    Convention {
        theme: Theme::convention(
            "queenRookEndgame",
            "Queen and rook endgame",
            "One queen, at least one rook and no minor piece, at the start and after our first move.",
        )
        .shown_by(
            "Lichess puzzle 0oceE",
            "3q4/1p1P4/pr3k2/5pp1/P2R3p/7P/1P4P1/4RK2 w - - 6 41",
            "Re8 Qxd7 Rxd7",
        ),
        holds: Test::Line(queen_and_rooks),
    },
];

fn at_the_start(line: &Analysis, holds: impl Fn(Scene) -> bool) -> bool {
    holds(line.before(0)) && holds(line.after(0))
}

fn only(line: &Analysis, role: Role) -> bool {
    at_the_start(line, |board| {
        board.occupied() == board.by_role(role) | board.kings() | board.pawns() && board.by_role(role).any()
    })
}

fn queen_and_rooks(line: &Analysis) -> bool {
    at_the_start(line, |board| {
        (board.knights() | board.bishops()).is_empty() && board.queens().count() == 1 && board.rooks().any()
    })
}
