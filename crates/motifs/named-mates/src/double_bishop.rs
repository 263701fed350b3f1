//! Double bishop mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "doubleBishopMate",
        "Double bishop mate",
        "Only our two bishops attack the king and the squares around it, from one side of its file.",
    )
    .shown_by("Lichess puzzle 27uoz", "8/p1k3p1/3R3p/2P5/BP1P2P1/K6P/P2b1P2/3b4 b - - 2 35", "Bc1#"),
    &[double_bishop_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotBishopsAlone => "{move} is not a mate by two bishops and nothing else.",
    EitherSide => "The bishops stand on either side of the king.",
}

sentences! {
    Pattern => "{move} is a double bishop mate, on the neighbouring diagonals of {helpers}.",
}

fn double_bishop_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let (one, other) = mate.lone_bishops().ok_or(Miss::NotBishopsAlone)?;
    Miss::EitherSide.unless(!mate.straddled_by(one, other))?;
    Ok(mate.evidence(ply, Bitboard::from(one).with(other)).tells(Say::Pattern))
}
