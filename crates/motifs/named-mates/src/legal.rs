//! Légal's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "legalMate",
        "Légal's mate",
        "Minor pieces alone mate the uncastled king, with a bishop on f7 that a knight protects. The king \
         has been driven to e7, or the queen has been given up for the mate.",
    )
    .shown_by(
        "After Légal – Saint Brie, Paris 1750",
        "rn1qkbnr/ppp2p1p/3p2p1/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 0 5",
        "Nxe5 Bxd1 Bxf7+ Ke7 Nd5#",
    ),
    &[legal_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoBishopBesideTheKing => "The king is not mated at home, or just in front of it, by the side of a bishop on its bishop's pawn's square.",
    NotMinorPiecesAlone => "The mate is not the work of minor pieces alone, with a knight protecting the bishop.",
    NoQueenGivenUp => "The king is mated on its home square, and we are not a queen down for it.",
}

sentences! {
    Pattern => "{move} is Légal's mate: minor pieces alone catch the king in the centre.",
}

fn legal_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let [home, in_front, weak_spot] = [Square::E8, Square::E7, Square::F7].map(|square| mate.facing(square));
    let is_in_the_centre = mate.king == home || mate.king == in_front;
    Miss::NoBishopBesideTheKing.unless(is_in_the_centre && mate.ours(Role::Bishop).contains(weak_spot))?;
    let knights = mate.ours(Role::Knight);
    let minors = mate.at_work(knights | mate.ours(Role::Bishop));
    Miss::NotMinorPiecesAlone
        .unless(mate.covering(weak_spot).intersects(knights) && mate.is_given_by(minors))?;
    let is_a_queen_down = mate.ours(Role::Queen).is_empty() && mate.board.queens().any();
    Miss::NoQueenGivenUp.unless(mate.king == in_front || is_a_queen_down)?;
    Ok(mate.evidence(ply, minors).tells(Say::Pattern))
}
