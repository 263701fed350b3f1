//! Moves that neither check nor capture.

use tactica_motif::prelude::*;

use crate::convention::{Convention, Test};

pub(crate) const ALL: &[Convention] = &[
    Convention {
        theme: Theme::convention(
            "quietMove",
            "Quiet move",
            "A move of ours, not the last, that neither gives nor answers check, captures nothing and \
             attacks no man. King moves and pawn moves to the sixth rank or beyond do not count.",
        )
        .shown_by(
            "Lichess puzzle 00SPy",
            "8/5pk1/pp3p2/7q/1P3P1p/P6P/4r1P1/3Q1R1K w - - 0 35",
            "f5 Kh6 Qd8",
        ),
        holds: Test::AnyMove(is_quiet),
    },
    Convention {
        theme: Theme::convention(
            "defensiveMove",
            "Defensive move",
            "Chosen among three or more legal moves: a last move that does not check, capture, attack or \
             push a far pawn, or a calm way out of check before any check or capture of ours.",
        )
        .shown_by(
            "Lichess puzzle 00DKr",
            "3r1k2/2p1R3/p2p2n1/1p6/1P1P2Q1/7P/5qPK/4R3 b - - 3 42",
            "Nxe7 Re4 Ke8",
        ),
        holds: Test::Line(|line| ends_calmly(line) || escapes_check(line)),
    },
];

/// With fewer legal moves than this, the move is hardly a choice.
const REAL_CHOICE: usize = 3;

fn is_calm(line: &Analysis, ply: usize) -> bool {
    let step = line.step(ply);
    let pushes_far = (step.role == Role::Pawn) & (line.us().relative_rank(step.to.rank()) >= Rank::Sixth);
    !(step.is_check() | step.is_capture() | pushes_far) && line.attacked_after(ply).is_empty()
}

fn is_a_choice(line: &Analysis, ply: usize) -> bool {
    // A bare board shows enough moves in most positions, and sooner than a list of all.
    let board = line.before(ply);
    let mut moves = board
        .by_color(line.us())
        .into_iter()
        .flat_map(|from| board.reach(from).into_iter().filter(move |&to| board.keeps_king_safe(from, to)));
    moves.nth(REAL_CHOICE - 1).is_some() || line.position(ply).legal_moves().len() >= REAL_CHOICE
}

fn is_quiet(line: &Analysis, ply: usize) -> bool {
    !line.is_our_last(ply)
        && is_calm(line, ply)
        && line.step(ply).role != Role::King
        && !line.answers_check(ply)
}

fn ends_calmly(line: &Analysis) -> bool {
    line.our_plies().next_back().is_some_and(|ply| is_calm(line, ply) && is_a_choice(line, ply))
}

fn escapes_check(line: &Analysis) -> bool {
    let mut peaceful =
        line.our_plies().take_while(|&ply| !line.step(ply).is_check() && !line.step(ply).is_capture());
    peaceful.find(|&ply| line.answers_check(ply)).is_some_and(|ply| is_a_choice(line, ply))
}
