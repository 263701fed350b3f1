//! Opera mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "operaMate",
        "Opera mate",
        "A rook lands beside the king, anywhere on the board, protected by a bishop.",
    )
    .shown_by("Lichess puzzle 01GC2", "3b1k2/pp3prp/8/1Bp5/4R3/1P6/P4PPP/1K6 w - - 1 23", "Re8#"),
    &[opera_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookBeside => "{move} does not put a rook beside the king.",
    NoBishopBehind => "No bishop protects the rook.",
}

sentences! {
    Pattern => "{move} is an Opera mate: {helpers} protects the rook.",
}

fn opera_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let rook = mate.landed(Role::Rook, mate.orthogonal_neighbours()).ok_or(Miss::NoRookBeside)?;
    let bishop = (mate.covering(rook) & mate.board.bishops()).first().ok_or(Miss::NoBishopBehind)?;
    Ok(mate.evidence(ply, bishop.into()).tells(Say::Pattern))
}
