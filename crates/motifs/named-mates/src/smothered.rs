//! Smothered mate.

use tactica_motif::prelude::*;

use crate::mating::Mating;

pub(crate) static MATE: Detector = Detector::new(
    Theme::pattern(
        "smotheredMate",
        "Smothered mate",
        "A knight checks, and the king's own men fill every square around it.",
    )
    .shown_by(
        "Lichess puzzle 08zS8",
        "7k/5ppp/3N3n/2r5/p2K1PP1/P1r4P/2P5/4R3 w - - 6 36",
        "Re8+ Ng8 Nxf7#",
    ),
    &[smothered_mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move();

conditions! {
    NoMate => "The line does not end with us giving mate.",
    NoKnightCheck => "{move} does not mate with a knight.",
    HasAir => "The king's own men do not fill every square around it.",
}

sentences! {
    Pattern => "{move} is a smothered mate: the king's own men leave it nowhere to go from the knight's check.",
}

fn smothered_mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let mate = Mating::at(line, ply).ok_or(Miss::NoMate)?;
    mate.checker(mate.board.knights()).ok_or(Miss::NoKnightCheck)?;
    Miss::HasAir.unless(mate.neighbours().is_subset(mate.theirs()))?;
    Ok(mate.evidence(ply, mate.neighbours()).tells(Say::Pattern))
}
