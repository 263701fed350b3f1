//! Kill box mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "killBoxMate",
        "Kill box mate",
        "A rook and the queen, one of them checking, stand on opposite corners of a three-by-three box that \
         holds the king.",
    )
    .shown_by(
        "Lichess puzzle 0Ys1z",
        "4r1k1/3R1p2/5qp1/p1BQ3p/1p5P/1B4P1/P2K4/8 b - - 4 46",
        "Qc3+ Kd1 Re1#",
    ),
    &[kill_box_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoHeavyCheck => "{move} does not mate with a rook or queen.",
    NoBox => "No rook and queen stand on opposite corners of a box around the king.",
}

sentences! {
    Pattern => "{move} is a kill box mate: {helpers} box the king in.",
}

fn kill_box_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    mate.checker(mate.board.rooks_and_queens()).ok_or(Miss::NoHeavyCheck)?;
    let boxes_in = |rook: Square, queen: Square| {
        let centre = attacks::between(rook, queen)
            .single_square()
            .filter(|_| rook.file() != queen.file() && rook.rank() != queen.rank());
        centre.is_some_and(|centre| {
            centre.distance(mate.king) <= 1 && mate.board.attacks_from(queen).contains(rook)
        })
    };
    let pairs = mate
        .ours(Role::Rook)
        .into_iter()
        .flat_map(|rook| mate.ours(Role::Queen).into_iter().map(move |queen| (rook, queen)));
    let mut boxes = pairs
        .filter(|&(rook, queen)| boxes_in(rook, queen))
        .map(|(rook, queen)| Bitboard::from(rook).with(queen));
    let corners = boxes.find(|corners| corners.intersects(mate.checkers)).ok_or(Miss::NoBox)?;
    Ok(mate.evidence(ply, corners).tells(Say::Pattern))
}
