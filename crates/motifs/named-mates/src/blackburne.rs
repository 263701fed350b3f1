//! Blackburne's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "blackburneMate",
        "Blackburne's mate",
        "Two bishops and a knight mate the castled king. Each of the three is needed, and no other man of \
         ours is.",
    )
    .shown_by("A constructed position", "5rk1/8/8/6N1/8/3B4/1B6/6K1 w - - 0 1", "Bh7#"),
    &[blackburne_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotCastled => "The king is not mated in a corner of its back rank, or beside one.",
    NotThreeMinorPieces => "The mate is not given by two bishops and a knight alone.",
    OneIsIdle => "Two of the three minor pieces would mate without the other.",
}

sentences! {
    Pattern => "{move} is Blackburne's mate, by {helpers}.",
}

fn blackburne_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    Miss::NotCastled.unless(mate.is_castled())?;
    let bishops = mate.at_work(mate.ours(Role::Bishop));
    let mut trios = mate.at_work(mate.ours(Role::Knight)).into_iter().map(|knight| bishops.with(knight));
    let trio = trios
        .find(|&trio| bishops.count() == 2 && mate.is_given_by(trio))
        .ok_or(Miss::NotThreeMinorPieces)?;
    Miss::OneIsIdle.unless(trio.into_iter().all(|piece| !mate.is_given_by(trio.without(piece))))?;
    Ok(mate.evidence(ply, trio).tells(Say::Pattern))
}
