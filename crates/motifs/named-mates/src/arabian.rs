//! Arabian mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "arabianMate",
        "Arabian mate",
        "A rook lands beside a cornered king, protected by a knight two diagonal steps from the corner.",
    )
    .shown_by("Lichess puzzle 0Lnyu", "8/P6p/2k1pp1r/3p4/3P4/2P2nP1/5P1P/1R3B1K b - - 0 38", "Rxh2#"),
    &[arabian_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookBeside => "{move} does not put a rook beside the king.",
    NoCornerKnight => "The king is not in a corner with our knight two diagonal steps away.",
}

sentences! {
    Pattern => "{move} is an Arabian mate: {helpers} protects the rook and seals the corner.",
}

fn arabian_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let rook = mate.landed(Role::Rook, mate.neighbours()).ok_or(Miss::NoRookBeside)?;
    let is_placed = |&knight: &Square| matches!(mate.offset(knight), (2 | -2, 2 | -2));
    let knight = (mate.covering(rook) & mate.board.knights()).into_iter().find(is_placed);
    let knight = knight.filter(|_| Bitboard::CORNERS.contains(mate.king)).ok_or(Miss::NoCornerKnight)?;
    Ok(mate.evidence(ply, knight.into()).tells(Say::Pattern))
}
