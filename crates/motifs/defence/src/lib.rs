//! Defence: the first move meets a check or a threat, where the natural moves fail.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("6k1/p3r2p/3p2p1/p2r4/2p1PpP1/1R3P2/1P4P1/R5K1 w - - 0 1", "Rb8+ Kf7 exd5").unwrap();
//! let findings = tactica_defence::DEFENCE.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "Rb8+ first saves the rook with gain of time: exd5 at once would allow cxb3."
//! );
//! ```

mod check;
mod natural;
mod threat;

use tactica_motif::prelude::*;

/// Finds the answer to a check (`counterCheck`, `counterAttack`, `kingMove`, `block` or `capture`) and to a
/// threat (`tempo`, `unpin` or `parry`).
pub static DEFENCE: Detector = Detector::new(
    Theme::motif(
        "defence",
        "Defence",
        "The first move meets a check or a threat, where the natural ways to meet it fail. It may be the \
         right square, block or capture, a counter-check, an unpinning, or an escape that gains time.",
    )
    .shown_by(
        "Lichess puzzle s26xV",
        "6k1/p3r2p/3p2p1/p2r4/2p1PpP1/1R3P2/1P4P1/R5K1 w - - 0 1",
        "Rb8+ Kf7 exd5",
    ),
    &[defence],
)
.rejecting(Miss::ALL)
.saying(Say::ALL);

conditions! {
    NoThreat => "{move} is not a first move that answers a check, or is shown to meet a threat of mate or of more than a pawn.",
    Attacks => "{move} plays for mate, checks, offers a man or wins one, so it is more than a defence.",
    NoChoice => "{move} answers a check, and no other natural answer is there to compare it with.",
    OthersHold => "{move} meets a check or a threat, but the other natural moves are not shown to fail.",
}

sentences! {
    CounterCheck => "{move} answers the check with a check of its own, which leaves no time to follow the first one up.",
    CounterAttack => "{move} meets the check with gain of time, since it attacks {attacked}, and {payoff} follows.",
    KingMove => "{move} is the right way out of check: {try} fails to {refutation}.",
    Block => "{move} is the right way to meet the check: {try} fails to {refutation}.",
    Capture => "{move} is the right way to take the checking {checker.piece}: {try} fails to {refutation}.",
    Tempo => "{move} first saves the {saved.piece} with gain of time: {try} at once would allow {refutation}.",
    Unpin => "{move} breaks the pin on {pinned} before {danger} can win it, and frees it for {payoff}.",
    Parry => "{move} meets the threat of {danger}.",
    RightParry => "{move} is the right way to meet the threat of {danger}: {try} fails to {refutation}.",
}

/// A threat or a loss counts from the exchange upwards. A pawn is not worth a defence.
const LEAST_LOSS: i32 = 2;

fn defence(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoThreat.unless(ply == 0)?;
    if line.answers_check(0) { check::answer(line) } else { threat::answer(line) }
}
