//! Damiano's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "damianoMate",
        "Damiano's mate",
        "The queen mates the castled king from h7, protected by a pawn on g6. The king's own man on g7 shuts \
         it in, and the same holds on the other wing.",
    )
    .shown_by("A constructed position", "5rk1/6p1/6P1/7Q/8/8/8/6K1 w - - 0 1", "Qh7#"),
    &[damiano_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoQueenOnTheEdge => "{move} does not put the queen on the rook's pawn's square, beside a castled king.",
    NoPawnBehind => "No pawn protects the queen.",
    NotShutIn => "No man of the king's own stands in front of our pawn.",
}

sentences! {
    Pattern => "{move} is Damiano's mate: {helpers} protects the queen on the edge.",
}

fn damiano_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let [queen, pawn, blocker] = [Square::H7, Square::G6, Square::G7].map(|square| mate.on_its_wing(square));
    Miss::NoQueenOnTheEdge.unless(mate.is_castled() && mate.landed(Role::Queen, queen.into()).is_some())?;
    Miss::NoPawnBehind.unless(mate.ours(Role::Pawn).contains(pawn))?;
    Miss::NotShutIn.unless(mate.theirs().contains(blocker))?;
    Ok(mate.evidence(ply, Bitboard::from(pawn).with(blocker)).tells(Say::Pattern))
}
