//! Stalemate: we save the game by leaving ourselves without a move.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("7k/8/6Q1/8/8/8/r7/5K2 b - - 0 1", "Rf2+ Kxf2").unwrap();
//! let findings = tactica_stalemate::STALEMATE.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "After Rf2+ Kxf2, the king on h8 is not in check and nothing can move: stalemate."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds lines that end with us stalemated, and offers that cannot be taken for that reason.
pub static STALEMATE: Detector = Detector::new(
    Theme::motif(
        "stalemate",
        "Stalemate",
        "We save the game by being left with no legal move, usually after giving our last mobile piece away.",
    )
    .shown_by("A constructed position", "7k/8/6Q1/8/8/8/r7/5K2 b - - 0 1", "Rf2+ Kxf2"),
    &[stalemate],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.on_last_move()
.also_when_declined();

conditions! {
    NoReply => "The line ends with our own move, {move}.",
    MovesLeft => "After {move} {reply} we still have a move, or are in check.",
}

sentences! {
    NoMove => "After {move} {reply}, {king} is not in check and nothing can move: stalemate.",
}

fn stalemate(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoReply.unless(ply + 2 == line.len())?;
    Miss::MovesLeft.unless(line.end().is_stalemate())?;
    let forcing =
        line.our_plies().rev().take_while(|&earlier| line.step(earlier).is_check() || line.is_taken(earlier));
    Ok(Evidence::at(ply)
        .prepared_at(forcing.last().unwrap_or(ply))
        .man("king", line.after(ply).king(line.us()))
        .part(Part::Decisive)
        .tells(Say::NoMove))
}
