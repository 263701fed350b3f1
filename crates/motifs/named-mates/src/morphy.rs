//! Morphy's mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "morphysMate",
        "Morphy's mate",
        "A bishop alone checks. One rook covers the square next to the king on that diagonal, and a square \
         beside both.",
    )
    .shown_by("Lichess puzzle 0AdIN", "2k5/2p4p/1p6/p5b1/2P5/2Bb1NP1/PP4r1/3KR3 b - - 7 28", "Bc2#"),
    &[morphy_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoBishopCheck => "{move} does not mate with a bishop.",
    NoConfiningRook => "No rook confines the king along a line that crosses the bishop's diagonal beside it.",
}

sentences! {
    Pattern => "{move} is Morphy's mate: the bishop checks while {helpers} confines the king.",
}

fn morphy_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let bishop = mate
        .checker(mate.board.bishops())
        .filter(|_| !mate.checkers.more_than_one())
        .ok_or(Miss::NoBishopCheck)?;
    let (files, ranks) = mate.offset(bishop);
    let (files, ranks) = (files.signum(), ranks.signum());
    let (diagonal, beside) = (mate.square(files, ranks), mate.square(files, 0) | mate.square(0, ranks));
    let confines = |&rook: &Square| {
        let covered = mate.board.attacks_from(rook);
        covered.intersects(diagonal) && covered.intersects(beside)
    };
    let rook = mate.ours(Role::Rook).into_iter().find(confines).ok_or(Miss::NoConfiningRook)?;
    Ok(mate.evidence(ply, rook.into()).tells(Say::Pattern))
}
