//! Blind swine mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "blindSwineMate",
        "Blind swine mate",
        "A rook lands beside the king, protected by a second rook that stands diagonally beside the king.",
    )
    .shown_by("Lichess puzzle 02QA4", "2rk4/pR2R3/6pp/1p4r1/1Pp1P3/5P2/P4K2/2q5 w - - 6 43", "Rbd7#"),
    &[blind_swine_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookBeside => "{move} does not put a rook beside the king.",
    NoSecondRook => "No second rook diagonally beside the king protects it.",
}

sentences! {
    Pattern => "{move} is a blind swine mate: {helpers} backs the rook up at close quarters.",
}

fn blind_swine_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let rook = mate.landed(Role::Rook, mate.orthogonal_neighbours()).ok_or(Miss::NoRookBeside)?;
    let partner = mate.covering(rook) & mate.board.rooks() & mate.diagonal_neighbours();
    Miss::NoSecondRook.unless(partner.any())?;
    Ok(mate.evidence(ply, partner).tells(Say::Pattern))
}
