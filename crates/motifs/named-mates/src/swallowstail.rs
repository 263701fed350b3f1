//! Swallow's tail mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "swallowstailMate",
        "Swallow's tail mate",
        "The queen lands squarely beside the king. Its own men fill both rear diagonals, and the squares \
         beside and behind it are empty.",
    )
    .shown_by(
        "Lichess puzzle 01CAb",
        "8/p2Q1p2/1p3p1p/2b5/5k2/8/PPBr1q1P/R6K w - - 0 32",
        "Qf5+ Ke3 Qe4#",
    ),
    &[swallowstail_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoQueenBeside => "{move} does not put the queen squarely beside the king.",
    NoTail => "The king's own men do not stand on its two rear diagonals, with the squares beside and behind it empty.",
}

sentences! {
    Pattern => "{move} is a swallow's tail mate: {blockers} block the king's retreat.",
}

fn swallowstail_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let queen = mate.landed(Role::Queen, mate.orthogonal_neighbours()).ok_or(Miss::NoQueenBeside)?;
    let tail = mate.neighbours() & attacks::knight_attacks(queen) & mate.theirs();
    let is_open = mate.orthogonal_neighbours().without(queen).is_disjoint(mate.board.occupied());
    Miss::NoTail.unless(tail.more_than_one() && is_open)?;
    Ok(mate.evidence(ply, tail).tells(Say::Pattern))
}
