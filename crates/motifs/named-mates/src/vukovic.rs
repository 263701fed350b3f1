//! Vuković's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "vukovicMate",
        "Vuković's mate",
        "A rook lands beside the king, with our knight directly behind it.",
    )
    .shown_by(
        "Lichess puzzle 0RMVy",
        "2R5/1p4k1/p3p1p1/6N1/1P3Pn1/P3n1r1/8/R6K b - - 0 35",
        "Nf2+ Kh2 Rg2#",
    ),
    &[vukovic_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookBeside => "{move} does not put a rook beside the king.",
    NoKnightBehind => "Our knight does not stand directly behind the rook.",
}

sentences! {
    Pattern => "{move} is Vuković's mate: {helpers} takes the squares on either side of the king.",
}

fn vukovic_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let (files, ranks) =
        mate.offset(mate.landed(Role::Rook, mate.orthogonal_neighbours()).ok_or(Miss::NoRookBeside)?);
    let knight = mate.square(2 * files, 2 * ranks) & mate.ours(Role::Knight);
    Miss::NoKnightBehind.unless(knight.any())?;
    Ok(mate.evidence(ply, knight).tells(Say::Pattern))
}
