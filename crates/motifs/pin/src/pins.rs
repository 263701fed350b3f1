//! The pins on a board, and the evidence that every shape of pin has.

use tactica_motif::prelude::*;

use crate::words::Miss;

/// The pins of the men on `fronts` after our move at `ply`: the man behind is worth more than the one in front.
pub(crate) fn pins<'a>(
    line: &Analysis<'a>,
    ply: usize,
    fronts: Bitboard,
) -> impl Iterator<Item = Skewered> + use<'a> {
    let after = line.after(ply);
    after
        .skewered_among(fronts & after.by_color(line.them()), line.us())
        .filter(|pin| value(pin.behind.role) > value(pin.front.role))
}

/// The first of the `pins` that `test` accepts, or else why the closest was refused.
pub(crate) fn first_of(
    pins: impl Iterator<Item = Skewered>,
    test: impl Fn(Skewered) -> Result<Evidence, Rejection>,
) -> Result<Evidence, Rejection> {
    Miss::NothingPinned.unless_any(pins.map(test))
}

/// The evidence that every shape of pin has.
pub(crate) fn pinned(line: &Analysis, ply: usize, pin: Skewered) -> Evidence {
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
