//! The pinned man cannot do its job as a defender.

use tactica_motif::prelude::*;

use crate::pins::{first_of, pinned, pins};
use crate::words::{Miss, Say};

/// The pins to the enemy king on the board after `ply`.
#[inline]
fn pins_to_the_king<'a>(line: &Analysis<'a>, ply: usize) -> impl Iterator<Item = Skewered> + use<'a> {
    let (after, us) = (line.after(ply), line.us());
    pins(line, ply, after.shields(after.king(!us).square, us)).filter(|pin| pin.behind.role == Role::King)
}

/// We put or leave a man where only the pin keeps it from being taken.
pub(crate) fn cannot_capture(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    first_of(pins_to_the_king(line, ply), |pin| {
        let in_reach = after.attacks_from(pin.front.square) & after.by_color(line.us()) & !pin.line();
        let in_reach = in_reach & !after.kings() & !after.pawns().without(step.to);
        let is_news = |man: &Man| ply == 0 || man.square == step.to || !was_spared(line, ply - 2, pin, *man);
        let mut spared = after.men(in_reach).filter(is_news).peekable();
        Miss::NotUnderThreat.about(pin.front).unless(spared.peek().is_some())?;
        let harmless = if line.mates_at(ply) { Miss::NotUnderThreat } else { Miss::CouldNotCaptureAnyway };
        let spared =
            spared.find(|&man| needs_the_pin(line, ply, pin, man)).ok_or(harmless.about(pin.front))?;
        Ok(pinned(line, ply, pin)
            .kind("cannotCapture")
            .man("spared", spared)
            .arrow(pin.front.square, spared.square)
            .pays_off(ply, line.yields(ply, ply))
            .part(if spared.square == step.to { Part::Decisive } else { Part::Supporting })
            .tells(Say::CannotCapture))
    })
}

/// Whether taking our `man` would parry the mate, win material or even up our capture, were it allowed.
fn needs_the_pin(line: &Analysis, ply: usize, pin: Skewered, man: Man) -> bool {
    let step = line.step(ply);
    // A side that is in check has time to take only the checker.
    if step.is_check() && step.checkers != Bitboard::from(man.square) {
        return false;
    }
    if line.mates_at(ply) {
        return true;
    }
    let (ours, theirs) = (value(man.role), value(pin.front.role));
    let is_loose = line.after(ply).attackers(man.square, line.us()).is_empty();
    let takes_back = man.square == step.to && step.captured.is_some() && ours == theirs;
    ours > theirs || is_loose || takes_back
}

fn was_spared(line: &Analysis, ply: usize, pin: Skewered, man: Man) -> bool {
    line.after(ply).man(man.square) == Some(man) && pins_to_the_king(line, ply).any(|earlier| earlier == pin)
}

/// We check, and a pinned man could otherwise step in the way.
pub(crate) fn cannot_block(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let checker = line.step(ply).checkers.single_square().ok_or(Miss::NothingPinned)?;
    let after = line.after(ply);
    let gap = attacks::between(checker, after.king(line.them()).square);
    Miss::NothingPinned.unless(gap.any())?;
    let blocks = |pin: Skewered| {
        let would_hold =
            |&square: &Square| line.mates_at(ply) || after.exchange(pin.front.square, square) >= 0;
        Some((pin, (after.reach(pin.front.square) & gap).into_iter().find(would_hold)?))
    };
    let (pin, square) = pins_to_the_king(line, ply).find_map(blocks).ok_or(Miss::NothingPinned)?;
    Ok(pinned(line, ply, pin)
        .kind("cannotBlock")
        .square("block", square)
        .arrow(pin.front.square, square)
        .pays_off(ply, line.yields(ply, ply))
        .part(if line.mates_at(ply) { Part::Leading } else { Part::Supporting })
        .tells(Say::CannotBlock))
}

/// Whether one of the men that are `pinned` to their king after our move at `ply` could otherwise capture, or block a check.
pub(crate) fn may_hinder(line: &Analysis, ply: usize, pinned: Bitboard) -> bool {
    let (step, after) = (line.step(ply), line.after(ply));
    let king = after.king(line.them()).square;
    let gap = step.checkers.first().map_or(Bitboard::EMPTY, |checker| attacks::between(checker, king));
    let tasks = after.by_color(line.us()) | gap;
    pinned.into_iter().any(|man| (after.reach(man) & !attacks::ray(king, man)).intersects(tasks))
}
