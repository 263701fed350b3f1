//! Epaulette mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "epauletteMate",
        "Epaulette mate",
        "A rook or queen checks along a rank or file, and men of either colour fill the squares on both \
         sides of the king.",
    )
    .shown_by("Lichess puzzle 00LWX", "2r4k/5p2/4pNp1/6Pp/qQ5P/7r/2P5/1RKN4 b - - 3 37", "Rxc2#"),
    &[epaulette_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoStraightCheck => "{move} does not mate with a rook or queen along a rank or file.",
    BareShoulder => "The king does not have a man on each side, across the line of the check.",
}

sentences! {
    Pattern => "{move} is an epaulette mate: the squares on both sides of the king are filled.",
}

fn epaulette_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let straight = attacks::rook_attacks(mate.king, Bitboard::EMPTY);
    let (files, ranks) = mate.offset(mate.checker(straight).ok_or(Miss::NoStraightCheck)?);
    let (files, ranks) = (files.signum(), ranks.signum());
    let shoulders = (mate.square(ranks, files) | mate.square(-ranks, -files)) & mate.board.occupied();
    Miss::BareShoulder.unless(shoulders.more_than_one())?;
    Ok(mate.evidence(ply, shoulders).tells(Say::Pattern))
}
