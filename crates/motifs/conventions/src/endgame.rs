//! Endgames by the kind of piece that is left, at the start and after our first move.

use tactica_motif::prelude::*;

use crate::Convention;

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "pawnEndgame",
            "Pawn endgame",
            "Only kings and pawns, at the start and after our first move.",
        ),
        holds: |line| only(line, Role::Pawn),
    },
    Convention {
        theme: Theme::convention(
            "knightEndgame",
            "Knight endgame",
            "Only kings, pawns and at least one knight, at the start and after our first move.",
        ),
        holds: |line| only(line, Role::Knight),
    },
    Convention {
        theme: Theme::convention(
            "bishopEndgame",
            "Bishop endgame",
            "Only kings, pawns and at least one bishop, at the start and after our first move.",
        ),
        holds: |line| only(line, Role::Bishop),
    },
    Convention {
        theme: Theme::convention(
            "rookEndgame",
            "Rook endgame",
            "Only kings, pawns and at least one rook, at the start and after our first move.",
        ),
        holds: |line| only(line, Role::Rook),
    },
    Convention {
        theme: Theme::convention(
            "queenEndgame",
            "Queen endgame",
            "Only kings, pawns and at least one queen, at the start and after our first move.",
        ),
        holds: |line| only(line, Role::Queen),
    },
    Convention {
        theme: Theme::convention(
            "queenRookEndgame",
            "Queen and rook endgame",
            "One queen, at least one rook and no minor piece, at the start and after our first move.",
        ),
        holds: queen_and_rooks,
    },
];

fn at_the_start(line: &Analysis, holds: impl Fn(Scene) -> bool) -> bool {
    holds(line.before(0)) && holds(line.after(0))
}

fn only(line: &Analysis, role: Role) -> bool {
    at_the_start(line, |board| {
        board.by_role(role).any() && board.occupied() == board.by_role(role) | board.kings() | board.pawns()
    })
}

fn queen_and_rooks(line: &Analysis) -> bool {
    at_the_start(line, |board| {
        (board.knights() | board.bishops()).is_empty() && board.queens().count() == 1 && board.rooks().any()
    })
}
