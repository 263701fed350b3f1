//! Greco's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "grecoMate",
        "Greco's mate",
        "A rook or queen mates the cornered king down the edge file. A bishop covers the square beside the \
         king, and the king's own pawn blocks the last flight.",
    )
    .shown_by("A constructed position", "7k/6p1/8/8/2B5/8/6K1/3R4 w - - 0 1", "Rh1#"),
    &[greco_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NotDownTheEdge => "{move} does not mate a king in a corner of its back rank from a distance, down the edge file.",
    NoPawnInTheWay => "No pawn of the king's own stands diagonally in front of it.",
    NoBishopOnTheFlight => "The square beside the king is not an empty one that a bishop covers.",
}

sentences! {
    Pattern => "{move} is Greco's mate: {helpers} covers the way out of the corner, and {blockers} blocks the other.",
}

fn greco_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let down_the_file = mate.board.rooks_and_queens() & Bitboard::from(mate.king.file()) & !mate.neighbours();
    Miss::NotDownTheEdge
        .unless(mate.king == mate.on_its_wing(Square::H8) && mate.checker(down_the_file).is_some())?;
    let [pawn, flight] = [Square::G7, Square::G8].map(|square| mate.on_its_wing(square));
    Miss::NoPawnInTheWay.unless((mate.theirs() & mate.board.pawns()).contains(pawn))?;
    let bishop =
        (mate.covering(flight) & mate.board.bishops()).first().filter(|_| !mate.theirs().contains(flight));
    let bishop = bishop.ok_or(Miss::NoBishopOnTheFlight)?;
    Ok(mate.evidence(ply, Bitboard::from(bishop).with(pawn)).tells(Say::Pattern))
}
