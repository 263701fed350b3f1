//! Blocking: an enemy man is made to fill the square that its king would have fled to.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1", "Qg8+ Rxg8 Nf7#").unwrap();
//! let findings = tactica_blocking::BLOCKING.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Qg8+ makes the rook fill g8, the square that the king would need after Nf7#."
//! );
//! ```

use tactica_motif::prelude::*;

/// Finds flight squares that are filled, whether or not the line takes the offer that fills them.
pub static BLOCKING: Detector = Detector::new(
    Theme::motif(
        "blocking",
        "Blocking",
        "An offer, a check or a threat brings an enemy man onto a square beside its king. We then mate, and \
         the king would have escaped to that square.",
    )
    .shown_by("Philidor's legacy", "4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1", "Qg8+ Rxg8 Nf7#"),
    &[blocking],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.needing_a_follow_up()
.also_when_declined();

conditions! {
    NoMate => "No mate of ours follows {move}.",
    NotForced => "{move} neither checks, threatens nor is taken, so it does not bring {reply} about.",
    NoFlightFilled => "{reply} fills no square that the king could otherwise have fled to from the mate.",
}

sentences! {
    Fills => "{move} makes the {blocker.piece} fill {flight}, the square that the king would need after {payoff}.",
}

fn blocking(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoMate.unless(line.mating_ply().is_some_and(|mate| mate > ply))?;
    Miss::NotForced.unless(line.is_taken(ply) || line.is_forcing(ply))?;
    let escaped =
        line.try_test(ply, |obstacle| matches!(obstacle, Obstacle::Flight(_))).ok_or(Miss::NoFlightFilled)?;
    let (blocker, flight) = (line.leaving(ply + 1), line.step(ply + 1).to);
    Ok(Evidence::at(ply)
        .man("blocker", blocker)
        .square("flight", flight)
        .man("king", line.after(ply).king(line.them()))
        .arrow(blocker.square, flight)
        .pays_off(escaped.payoff, escaped.gain)
        .part(Part::reason_for(line, ply))
        .tells(Say::Fills))
}
