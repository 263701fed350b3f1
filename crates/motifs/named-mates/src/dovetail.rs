//! Dovetail mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "dovetailMate",
        "Dovetail mate",
        "The queen lands diagonally beside a king that is off the edge. Its own men fill the two squares \
         that she misses, and she alone covers the rest.",
    )
    .shown_by(
        "Lichess puzzle 051Wu",
        "6k1/2b4p/6p1/p2p4/1pr5/2P2Q1P/PP1q4/4RK2 w - - 0 32",
        "Re8+ Kg7 Qf8#",
    ),
    &[dovetail_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoQueenDiagonal => "{move} does not put the queen diagonally beside a king that is off the edge.",
    NoTail => "The queen does not do it alone, with the king's own men on just the two squares that she misses.",
}

sentences! {
    Pattern => "{move} is a dovetail mate: the king cannot use the two squares that the queen misses.",
}

fn dovetail_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let queen =
        mate.landed(Role::Queen, mate.diagonal_neighbours()).filter(|_| mate.neighbours().count() == 8);
    let queen = queen.ok_or(Miss::NoQueenDiagonal)?;
    let is_in_order = |square| match mate.covering(square) {
        Bitboard::EMPTY => true,
        covering => covering == queen.into() && !mate.board.occupied().contains(square),
    };
    Miss::NoTail.unless(mate.neighbours().without(queen).into_iter().all(is_in_order))?;
    let tail = mate.neighbours() & attacks::knight_attacks(queen) & mate.theirs();
    Ok(mate.evidence(ply, tail).tells(Say::Pattern))
}
