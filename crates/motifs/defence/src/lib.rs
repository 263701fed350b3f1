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
mod words;

use tactica_motif::prelude::*;

use crate::words::{Miss, Say};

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

fn defence(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NoThreat.unless(ply == 0)?;
    if line.answers_check(0) { check::answer(line) } else { threat::answer(line) }
}
