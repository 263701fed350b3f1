//! Opera mate.

use tactica_motif::prelude::*;

use crate::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "operaMate",
        "Opera mate",
        "A rook lands beside the king, anywhere on the board, protected by a bishop.",
    )
    .shown_by("Lichess puzzle 01GC2", "3b1k2/pp3prp/8/1Bp5/4R3/1P6/P4PPP/1K6 w - - 1 23", "Re8#"),
    &[|line, ply| {
        let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
        Ok(mate.evidence(ply, pattern(&mate)?).tells(Say::Pattern))
    }],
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

fn pattern(mate: &Mating) -> Result<Bitboard, Rejection> {
    let rook = mate.landed(Role::Rook, mate.orthogonal_neighbours()).ok_or(Miss::NoRookBeside)?;
    Ok((mate.covering(rook) & mate.board.bishops()).first().ok_or(Miss::NoBishopBehind)?.into())
}
