//! Pin: a man cannot leave its line, because of what stands behind it, and we profit from that.

mod paralysed;
mod won;

use tactica_motif::prelude::*;

/// Finds pinned men that are won (`won`), that cannot capture (`cannotCapture`), that cannot parry a check
/// (`cannotBlock`), and that capture at the cost of what stands behind them (`broken`).
pub static PIN: Detector = Detector::new(
    Theme::motif(
        "pin",
        "Pin",
        "A man cannot leave its line without exposing the king, a better or loose piece, or a mate. We win it, or \
         play a move that it would otherwise stop.",
    )
    .shown_by("A constructed position", "4k3/pp3ppp/8/4n3/8/8/PP3PPP/4R1K1 w - - 0 1", "f4 f6 fxe5"),
    &[won::pinned_man_is_won, paralysed::cannot_capture, paralysed::cannot_block, paralysed::broken],
)
.rejecting(Miss::ALL)
.also_when_declined();

conditions! {
    NothingPinned => "After {move}, no man that bears on it is pinned.",
    NotUnderThreat => "{it} is pinned, but is in no danger and is not kept from anything.",
    CouldNotCaptureAnyway => "{it} is pinned, but would gain nothing by taking after {move} if it were free.",
    NotWon => "{it} is pinned, but we win nothing by it.",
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
