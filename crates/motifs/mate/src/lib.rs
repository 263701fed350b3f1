//! Checkmate: the line ends with the opponent mated.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("4r3/1k6/pp3P2/1b5p/3R1p2/P1R2P2/1P4PP/6K1 b - - 0 35", "Re1+ Kf2 Rf1#").unwrap();
//! let findings = tactica_mate::MATE.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Rf1# is mate: the king on f2 has no way out of the check from the rook on f1."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds the mate that ends a line.
pub static MATE: Detector = Detector::new(
    Theme::motif("mate", "Checkmate", "The line ends with the opponent checkmated.").shown_by(
        "Lichess puzzle 000Zo",
        "4r3/1k6/pp3P2/1b5p/3R1p2/P1R2P2/1P4PP/6K1 b - - 0 35",
        "Re1+ Kf2 Rf1#",
    ),
    &[mate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(|line, ply| line.mates_at(ply))
.on_last_move()
.in_given_line_only();

conditions! {
    NoCheck => "Our last move, {move}, gives no check.",
    CheckIsAnswered => "{move} is check, but the opponent has an answer.",
}

sentences! {
    Mates => "{move} is mate: {king} has no way out of the check from {checkers}.",
}

fn mate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (checkers, after) = (line.step(ply).checkers, line.after(ply));
    Miss::NoCheck.unless(checkers.any())?;
    Miss::CheckIsAnswered.unless(line.mates_at(ply))?;
    let king = after.king(line.them());
    Ok(Evidence::at(ply)
        .man("king", king)
        .men("checkers", after.men(checkers))
        .arrows_to(checkers, king.square)
        .gains(tactica_motif::prelude::MATE)
        .part(Part::Decisive)
        .tells(Say::Mates))
}
