//! Pin: a man cannot leave its line, because of what stands behind it, and we profit from that.
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! let line = Line::parse("4k3/pp3ppp/8/4n3/8/8/PP3PPP/4R1K1 w - - 0 1", "f4 f6 fxe5").unwrap();
//! let findings = tactica_pin::PIN.find(&Analysis::new(&line));
//! assert_eq!(
//!     findings[0].sentence(&line),
//!     "After f4, the knight on e5 cannot run, because the rook on e1 pins it to the king on e8, and fxe5 \
//!      follows."
//! );
//! ```

mod broken;
mod paralysed;
mod pins;
mod won;
mod words;

use tactica_motif::prelude::*;

use crate::words::{Miss, Say};

/// Finds pinned men that are won (`won`), that cannot capture (`cannotCapture`), that cannot parry a check
/// (`cannotBlock`), and that capture at the cost of what stands behind them (`broken`).
pub static PIN: Detector = Detector::new(
    Theme::motif(
        "pin",
        "Pin",
        "A man cannot leave its line without exposing the king, a better or loose piece, or a mate. We win \
         it, or play a move that it would otherwise stop.",
    )
    .shown_by("A constructed position", "4k3/pp3ppp/8/4n3/8/8/PP3PPP/4R1K1 w - - 0 1", "f4 f6 fxe5"),
    &[
        won::pinned_man_is_won,
        won::pinned_man_sells_itself,
        won::pin_outlasts_the_line,
        won::shield_is_given,
        paralysed::cannot_capture,
        paralysed::cannot_block,
        broken::man_behind_falls,
    ],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.only_where(may_pin)
.also_when_declined();

/// Whether a man is pinned to its king, is pinned and pressed, or leaves a line that we then use.
#[inline(always)]
fn may_pin(line: &Analysis, ply: usize) -> bool {
    let (after, them) = (line.after(ply), line.them());
    let pinned = after.shields(after.king(them).square, line.us()) & after.by_color(them);
    let is_held = pinned.any() && (line.may_pay_later(ply) || paralysed::may_hinder(line, ply, pinned));
    let is_pressed = || {
        (line.searches() || gives_time(line, ply))
            && line.screens(ply).any()
            && won::pressed(line, ply).intersects(line.screens(ply))
    };
    is_held || line.may_pay_later(ply) && (is_pressed() || broken::shield_leaves(line, ply).is_some())
}

/// Whether a move of ours from `ply` on, before the last, is no check. Until then a man has no time to run, pinned or not.
fn gives_time(line: &Analysis, ply: usize) -> bool {
    line.follow_ups(ply).any(|later| !line.step(later - 2).is_check())
}
