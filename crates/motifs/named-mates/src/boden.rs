//! Boden's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "bodenMate",
        "Boden's mate",
        "Only our two bishops attack the king and the squares around it, from either side of its file.",
    )
    .shown_by("Lichess puzzle 0nq6O", "3q2kb/p6p/2b1p1pB/8/2B5/1P5P/P4PP1/6K1 w - - 0 28", "Bxe6#"),
    &[boden_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotBishopsAlone => "{move} is not a mate by two bishops and nothing else.",
    SameSide => "Both bishops stand on one side of the king.",
}

sentences! {
    Pattern => "{move} is Boden's mate, on the crossing diagonals of {helpers}.",
}

fn boden_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let (one, other) = mate.lone_bishops().ok_or(Miss::NotBishopsAlone)?;
    Miss::SameSide.unless(mate.straddled_by(one, other))?;
    Ok(mate.evidence(ply, Bitboard::from(one).with(other)).tells(Say::Pattern))
}
