//! Réti's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "retiMate",
        "Réti's mate",
        "A bishop mates from beside the king, protected from afar by a rook or queen that also covers a \
         flight. Four or more of the king's own men take away the rest.",
    )
    .shown_by(
        "Réti – Tartakower, Vienna 1910",
        "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 9",
        "Qd8+ Kxd8 Bg5+ Kc7 Bd8#",
    ),
    &[reti_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoBishopBeside => "{move} does not put a checking bishop beside the king.",
    NotHemmedIn => "Fewer than four of the king's own men stand around it.",
    NoRookBehind => "No rook or queen protects the bishop down a file or rank, across a flight, so that the two mate by themselves.",
}

sentences! {
    Pattern => "{move} is Réti's mate: {helpers} protects the bishop, and the king's own men hem it in.",
}

/// In Réti's game four of the king's own men fill its flights.
const LEAST_BLOCKERS: usize = 4;

fn reti_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let bishop = mate.landed(Role::Bishop, mate.diagonal_neighbours()).ok_or(Miss::NoBishopBeside)?;
    let blockers = mate.neighbours() & mate.theirs();
    Miss::NotHemmedIn.unless(blockers.count() >= LEAST_BLOCKERS)?;
    let behind = mate.covering(bishop) & attacks::rook_attacks(bishop, mate.board.occupied());
    let completes_it = |&rook: &Square| {
        attacks::between(rook, bishop).intersects(mate.neighbours())
            && mate.is_given_by(Bitboard::from(bishop).with(rook))
    };
    let rook = behind.into_iter().find(completes_it).ok_or(Miss::NoRookBehind)?;
    Ok(mate.evidence(ply, blockers.with(rook)).tells(Say::Pattern))
}
