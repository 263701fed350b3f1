//! The pinned man cannot do its job as a defender.

use tactica_motif::prelude::*;

use crate::{Miss, pinned};

/// The pins to the enemy king on the board after `ply`.
#[inline]
fn pins_to_the_king<'a>(line: &Analysis<'a>, ply: usize) -> impl Iterator<Item = Skewered> + use<'a> {
    let (after, us) = (line.after(ply), line.us());
    let shields = after.shields(after.king(!us).square, us) & after.by_color(!us);
    after.skewered_among(shields, us).filter(|pin| pin.behind.role == Role::King)
}

/// We put or leave a man where only the pin keeps it from being taken.
pub(crate) fn cannot_capture(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    let mut miss = Miss::NothingPinned.into();
    for pin in pins_to_the_king(line, ply) {
        let spared = after.attacks_from(pin.front.square) & after.by_color(line.us()) & !pin.line();
        let spared = spared & !after.kings() & !after.pawns().without(step.to);
        miss = Miss::NotUnderThreat.about(pin.front);
        for man in after.men(spared) {
            let would_lose =
                value(man.role) > value(pin.front.role) || after.attackers(man.square, line.us()).is_empty();
            let would_take_back =
                man.square == step.to && step.is_capture() && value(man.role) == value(pin.front.role);
            let would_parry = line.mates_at(ply) && step.checkers == Bitboard::from(man.square);
            let is_news = || ply == 0 || man.square == step.to || !was_spared(line, ply - 2, pin, man);
            if would_parry || (!line.mates_at(ply) && (would_lose || would_take_back) && is_news()) {
                return Ok(pinned(line, ply, pin)
                    .kind("cannotCapture")
                    .man("spared", man)
                    .arrow(pin.front.square, man.square)
                    .pays_off(ply, line.outcome(ply, ply))
                    .part(if man.square == step.to { Part::Decisive } else { Part::Supporting })
                    .says("After {move}, {pinned} cannot take {spared}: {pinner} pins it to the king."));
            }
            miss = Miss::CouldNotCaptureAnyway.about(pin.front);
        }
    }
    Err(miss)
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
        .pays_off(ply, line.outcome(ply, ply))
        .part(if line.mates_at(ply) { Part::Leading } else { Part::Supporting })
        .says("{pinned} cannot block {move} on {block}: {pinner} pins it to the king."))
}

/// The pinned man moves after all, as a rule to take our offer, and the pinner strikes through the square that it left.
pub(crate) fn broken(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let pinner_mates = line.mates_at(ply + 2) && line.step(ply + 2).piece == line.step(ply).piece;
    Miss::NothingPinned.unless(!line.is_our_last(ply) && (line.is_taken(ply) || pinner_mates))?;
    let (front, payoff) = (line.leaving(ply + 1), ply + 2);
    let (pinner, strike) = (line.leaving(payoff), line.step(payoff));
    Miss::NothingPinned.unless(front.role != Role::King && line.crossed(payoff).contains(front.square))?;
    // Taking back on the same square is an X-ray.
    Miss::NothingPinned.unless(strike.to != line.step(ply).to)?;
    let stood_before = line.before(ply).attacks_from(pinner.square).contains(front.square);
    Miss::NothingPinned
        .unless(stood_before || line.after(ply).attacks_from(pinner.square).contains(front.square))?;
    let gain = line.gain(ply, payoff);
    Miss::NotWon.about(front).unless(
        gain > 0 && (strike.captured.is_some_and(|role| role != Role::Pawn) || line.mates_at(payoff)),
    )?;
    let evidence = Evidence::at(ply).kind("broken").man("pinner", pinner).man("pinned", front);
    let evidence = match line.before(payoff).man(strike.to) {
        Some(behind) => evidence.man("behind", behind),
        None => evidence.square("behind", strike.to),
    };
    Ok(evidence
        .arrow(pinner.square, strike.to)
        .pays_off(payoff, gain)
        .part(if stood_before { Part::reason_for(line, ply) } else { Part::Supporting })
        .says("{move} works because {pinned} is pinned to {behind}: {reply} is met by {payoff}."))
}
