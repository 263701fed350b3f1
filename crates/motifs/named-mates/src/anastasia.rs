//! Anastasia's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "anastasiaMate",
        "Anastasia's mate",
        "A rook or queen mates along the a- or h-file. The king, not in a corner, has its own man one \
         square inward and our knight three.",
    )
    .shown_by(
        "Lichess puzzle 02TUT",
        "4r3/ppp1Nppk/8/1P6/5Bq1/3RQ3/b6p/7K w - - 6 33",
        "Qh3+ Qxh3 Rxh3#",
    ),
    &[anastasia_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotAlongTheEdge => "{move} does not mate with a rook or queen along the a- or h-file, away from the corners.",
    NotHemmedIn => "The king does not have its own man beside it and our knight two squares further in.",
}

sentences! {
    Pattern => "{move} is Anastasia's mate: {helpers} and {blockers} hold the king on the edge.",
}

fn anastasia_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let file = mate.king.file();
    let on_the_edge = matches!(file, File::A | File::H) && !Bitboard::CORNERS.contains(mate.king);
    let is_heavy = matches!(mate.lander.role, Role::Rook | Role::Queen);
    Miss::NotAlongTheEdge.unless(on_the_edge && is_heavy && mate.lander.square.file() == file)?;
    let inward = if file == File::A { 1 } else { -1 };
    let (blocker, knight) =
        (mate.square(inward, 0) & mate.theirs(), mate.square(3 * inward, 0) & mate.ours(Role::Knight));
    Miss::NotHemmedIn.unless(blocker.any() && knight.any())?;
    Ok(mate.evidence(ply, blocker | knight).tells(Say::Pattern))
}
