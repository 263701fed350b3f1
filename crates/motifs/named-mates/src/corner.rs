//! Corner mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "cornerMate",
        "Corner mate",
        "A knight checks from two files or ranks away, and a rook or queen on the line between shuts the \
         king in. It needs no corner.",
    )
    .shown_by("Lichess puzzle 0Ay4I", "r4r2/pp2Npk1/3p1N1R/5p2/3p4/8/P5PP/6K1 w - - 1 27", "Nxf5#"),
    &[corner_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoKnightCheck => "{move} does not mate with a knight.",
    NotShutIn => "No rook or queen holds the line between the king and the knight.",
}

sentences! {
    Pattern => "{move} is a corner mate: the knight checks while {helpers} shuts the king in.",
}

fn corner_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    let (files, ranks) = mate.offset(mate.checker(mate.board.knights()).ok_or(Miss::NoKnightCheck)?);
    let gate = mate.square(files / 2, ranks / 2) | mate.square(files.signum(), ranks.signum());
    let line = gate.first().zip(gate.last()).map_or(Bitboard::EMPTY, |(one, other)| attacks::ray(one, other));
    let wardens = gate
        .into_iter()
        .fold(line & mate.board.rooks_and_queens(), |men, square| men & mate.covering(square));
    Miss::NotShutIn.unless(wardens.any())?;
    Ok(mate.evidence(ply, wardens).tells(Say::Pattern))
}
