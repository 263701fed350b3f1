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
mod won;

use tactica_motif::prelude::*;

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
        won::shield_is_given,
        paralysed::cannot_capture,
        paralysed::cannot_block,
        broken::man_behind_falls,
    ],
)
.rejecting(Miss::ALL)
.saying(Say::ALL)
.also_when_declined();

conditions! {
    NothingPinned => "After {move}, none of their men is pinned to the king or to a better piece.",
    NotUnderThreat => "{it} is pinned after {move}, but is not shown to be lost, or to be kept from a defence.",
    CouldNotCaptureAnyway => "{it} is pinned, but would gain nothing by taking after {move} if it were free.",
    NotWon => "{it} is pinned and under attack, but is not shown to be won.",
    MayCapture => "{it} is pinned, but not to the king. It may take what {move} puts in its reach, and that is not shown to lose.",
}

sentences! {
    Broken => "{move} works because {pinned} is pinned to {behind}: {reply} is met by {payoff}.",
    CannotCapture => "After {move}, {pinned} cannot take {spared}: {pinner} pins it to the king.",
    CannotBlock => "{pinned} cannot block {move} on {block}: {pinner} pins it to the king.",
    Pins => "{move} pins {pinned} to {behind}, and {payoff} follows.",
    CannotRun => "After {move}, {pinned} cannot run, because {pinner} pins it to {behind}, and {payoff} follows.",
    Shielded => "{move} pins {pinned} to {behind}. It takes {reply} to shield it, and {payoff} wins that piece.",
    SellsItself => "After {move}, {pinned} is pinned to {behind} and cannot run: it takes with {reply}, and {payoff} follows.",
}

/// The pins of the men on `fronts` after our move at `ply`: the man behind is worth more than the one in front.
fn pins<'a>(line: &Analysis<'a>, ply: usize, fronts: Bitboard) -> impl Iterator<Item = Skewered> + use<'a> {
    let after = line.after(ply);
    after
        .skewered_among(fronts & after.by_color(line.them()), line.us())
        .filter(|pin| value(pin.behind.role) > value(pin.front.role))
}

/// The first of the `pins` that `test` accepts, or else why the closest was refused.
fn first_of(
    pins: impl Iterator<Item = Skewered>,
    test: impl Fn(Skewered) -> Result<Evidence, Rejection>,
) -> Result<Evidence, Rejection> {
    Miss::NothingPinned.unless_any(pins.map(test))
}

/// The evidence that every shape of pin has.
fn pinned(line: &Analysis, ply: usize, pin: Skewered) -> Evidence {
    let holds =
        |ply: usize| line.before(ply).skewered(pin.front.square, line.us()).any(|earlier| earlier == pin);
    let made =
        (ply.saturating_sub(Analysis::HORIZON)..=ply).rev().step_by(2).find(|&earlier| !holds(earlier));
    Evidence::at(ply)
        .prepared_at(made.unwrap_or(ply))
        .man("pinner", pin.attacker)
        .man("pinned", pin.front)
        .man("behind", pin.behind)
        .arrow(pin.attacker.square, pin.behind.square)
}
