//! Lolli's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "lolliMate",
        "Lolli's mate",
        "The queen mates the castled king from g7, protected by a pawn on f6 or h6 that has got in among the \
         king's own pawns. The same holds on the other wing.",
    )
    .shown_by("A constructed position", "6k1/5p1p/5PpQ/8/8/8/8/6K1 w - - 0 1", "Qg7#"),
    &[lolli_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoQueenInFront => "{move} does not put the queen on the knight's pawn's square, beside a castled king.",
    NoPawnBehind => "No pawn protects the queen.",
    NoShelter => "No pawn of the king's own stands next to the queen.",
}

sentences! {
    Pattern => "{move} is Lolli's mate: {helpers}, wedged into the king's shelter, protects the queen.",
}

fn lolli_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let queen = mate.on_its_wing(Square::G7);
    Miss::NoQueenInFront.unless(mate.is_castled() && mate.landed(Role::Queen, queen.into()).is_some())?;
    let wedges = [Square::F6, Square::H6].map(|square| mate.on_its_wing(square));
    let wedge =
        wedges.into_iter().find(|&wedge| mate.ours(Role::Pawn).contains(wedge)).ok_or(Miss::NoPawnBehind)?;
    Miss::NoShelter.unless(attacks::king_attacks(queen).intersects(mate.theirs() & mate.board.pawns()))?;
    Ok(mate.evidence(ply, wedge.into()).tells(Say::Pattern))
}
