//! Balestra mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "balestraMate",
        "Balestra mate",
        "A bishop checks, and the queen, a knight's move from the king, takes its other squares away.",
    )
    .shown_by("Lichess puzzle 04tyZ", "4k3/p7/1p1Q4/1P1p2p1/P2b2q1/2p4p/2B2P1P/5K2 w - - 4 50", "Bg6#"),
    &[balestra_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoBishopCheck => "{move} does not mate with a bishop.",
    QueenMisplaced => "Our queen is not a knight's move from the king, across from the bishop.",
}

sentences! {
    Pattern => "{move} is a balestra mate: the bishop checks while {helpers} takes the squares away.",
}

fn balestra_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let (files, ranks) = mate.offset(mate.checker(mate.board.bishops()).ok_or(Miss::NoBishopCheck)?);
    let (files, ranks) = (files.signum(), ranks.signum());
    let queen = (mate.square(2 * files, -ranks) | mate.square(-files, 2 * ranks)) & mate.ours(Role::Queen);
    Miss::QueenMisplaced.unless(queen.any())?;
    Ok(mate.evidence(ply, queen).tells(Say::Pattern))
}
