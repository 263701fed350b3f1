//! Triangle mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "triangleMate",
        "Triangle mate",
        "The queen lands diagonally beside the king. Our rook stands on another such square in her rank or \
         file, with an empty square between them.",
    )
    .shown_by("Lichess puzzle 04UtS", "7k/1pq3p1/4R2p/pBP5/1P4R1/P1Q2P1P/5r2/6K1 b - - 0 33", "Qh2#"),
    &[triangle_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoQueenDiagonal => "{move} does not put the queen diagonally beside the king.",
    NoRookAcross => "No rook faces the queen from the king's other diagonal.",
}

sentences! {
    Pattern => "{move} is a triangle mate: the queen and {helpers} form a triangle with the king.",
}

fn triangle_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let queen = mate.landed(Role::Queen, mate.diagonal_neighbours()).ok_or(Miss::NoQueenDiagonal)?;
    let rook = mate.covering(queen) & mate.board.rooks() & mate.diagonal_neighbours();
    Miss::NoRookAcross.unless(rook.any())?;
    Ok(mate.evidence(ply, rook).tells(Say::Pattern))
}
