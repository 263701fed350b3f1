//! Pillsbury's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "pillsburysMate",
        "Pillsbury's mate",
        "A rook checks, and a bishop alone covers an empty square beside the king. An Opera mate is not \
         counted.",
    )
    .shown_by(
        "Lichess puzzle 01Md6",
        "6k1/p4pp1/7p/4r3/P2pB3/4n2P/1r4P1/2R1R2K w - - 0 30",
        "Rc8+ Re8 Rxe8#",
    ),
    &[pillsbury_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoRookCheck => "{move} does not mate with a rook.",
    NoBishopOnAFlight => "No flight square is covered by a bishop alone.",
}

sentences! {
    Pattern => "{move} is Pillsbury's mate: the rook checks while {helpers} takes the king's flight away.",
}

fn pillsbury_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    mate.checker(mate.board.rooks()).ok_or(Miss::NoRookCheck)?;
    let flights = mate.neighbours() & !mate.board.occupied();
    let mut lone_guards = flights.into_iter().filter_map(|flight| mate.covering(flight).single_square());
    let bishop =
        lone_guards.find(|&guard| mate.board.bishops().contains(guard)).ok_or(Miss::NoBishopOnAFlight)?;
    Ok(mate.evidence(ply, bishop.into()).tells(Say::Pattern))
}
