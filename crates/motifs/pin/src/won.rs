//! The pinned man cannot run, so it is won.

use tactica_motif::prelude::*;

use crate::{Miss, pinned};

/// Our move makes the pin or adds to the pressure, and the pinned man or the one behind it falls.
pub(crate) fn pinned_man_is_won(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let after = line.after(ply);
    Miss::NothingPinned.unless(!line.is_our_last(ply) || line.is_open_ended(ply))?;
    let unmasked: Bitboard =
        line.unmasked(ply).filter_map(|unmasked| Some(unmasked.target?.square)).collect();
    let blocker =
        if ply > 0 && line.answers_check(ply - 1) { line.step(ply - 1).to.into() } else { Bitboard::EMPTY };
    let pressed =
        (line.attacked_after(ply) | unmasked | blocker) & after.by_color(line.them()) & !after.kings();
    let mut miss = Miss::NothingPinned.into();
    for pin in after.skewered_among(pressed, line.us()) {
        if value(pin.behind.role) > value(pin.front.role) {
            match falls(line, ply, pin) {
                Ok(evidence) => return Ok(evidence.kind("won")),
                Err(rejection) => miss = rejection,
            }
        }
    }
    Err(miss)
}

fn falls(line: &Analysis, ply: usize, pin: Skewered) -> Result<Evidence, Rejection> {
    let (after, is_absolute) = (line.after(ply), pin.behind.role == Role::King);
    let (no_danger, not_won) = (Miss::NotUnderThreat.about(pin.front), Miss::NotWon.about(pin.front));
    let binds =
        || (after.reach(pin.front.square) & !pin.line()).any() && (is_absolute || after.exposure(pin) > 0);

    let Some(payoff) = capture_on_the_line(line, ply, pin) else {
        no_danger.unless(pin.front.role != Role::Pawn && (is_absolute || line.is_our_last(ply)))?;
        no_danger.unless(binds() && after.threat_on(pin.front.square, line.us()).is_some())?;
        return stands_to_fall(line, ply, pin).ok_or(not_won);
    };
    // After a check it had no time to run, pinned or not, unless it is the man that parried the last one.
    let had_time = (ply..payoff).step_by(2).any(|earlier| !line.step(earlier).is_check());
    no_danger.unless((had_time || is_absolute) && binds())?;
    // A pinned man that takes as much as it is worth has simply been exchanged.
    let last_act = line.step(payoff - 1);
    not_won.unless(
        last_act.from != pin.front.square
            || last_act.captured.map_or(0, value) < value(pin.front.role)
            || !line.step(ply).is_capture(),
    )?;
    let gain = line.outcome(ply, payoff);
    // With the king behind it, even a level trade is one that only the pin can force.
    not_won.unless(gain > 0 || (gain == 0 && is_absolute && had_time))?;
    Ok(pinned(line, ply, pin)
        .pays_off(payoff, gain)
        .part(if pin.front.role == Role::Pawn || !had_time || gain == 0 {
            Part::Supporting
        } else {
            Part::Leading
        })
        .says(if pin.attacker.square == line.step(ply).to {
            "{move} pins {pinned} to {behind}, and {payoff} follows."
        } else {
            "After {move}, {pinned} cannot run, because {pinner} pins it to {behind}, and {payoff} follows."
        }))
}

/// The line does not take the pinned man, which is under threat: the board must show what the pin does.
fn stands_to_fall(line: &Analysis, ply: usize, pin: Skewered) -> Option<Evidence> {
    let pair = Bitboard::from(pin.front.square).with(pin.behind.square);
    if line.is_taken(ply) && line.step(ply + 1).from == pin.front.square {
        let payoff = line.follow_ups(ply).find(|&payoff| line.gain(ply, payoff) > 0)?;
        return Some(
            pinned(line, ply, pin)
                .pays_off(payoff, line.gain(ply, payoff))
                .part(Part::Supporting)
                .says("After {move}, {pinned} is pinned to {behind} and has nothing better than {reply}, and {payoff} follows."),
        );
    }
    let defence =
        if line.is_our_last(ply) { line.best_defence(ply, pair) } else { line.unplayed_win(ply, pair) };
    if let Some(defence) = defence.filter(|defence| defence.loses_one_of(pair)) {
        let sentence = "After {move}, {pinned} is attacked and pinned to {behind}: {proof.first} is met by {proof.rest}.";
        return Some(pinned(line, ply, pin).despite(defence).says(sentence));
    }
    // Pinned to its king by a lesser piece that is safe, it is lost whatever is thrown in first.
    let difference = value(pin.front.role) - value(pin.attacker.role);
    let is_lost =
        pin.behind.role == Role::King && difference > 0 && line.after(ply).loss_on(pin.attacker.square) == 0;
    is_lost.then(|| {
        pinned(line, ply, pin)
            .gains(difference)
            .says("After {move}, {pinner} pins {pinned} to the king, and will win it.")
    })
}

/// Our capture of the pinned man on its line, or the pinner's of the man behind, made while the pin lasts.
fn capture_on_the_line(line: &Analysis, ply: usize, pin: Skewered) -> Option<usize> {
    let lasts = |&payoff: &usize| {
        pin.line().contains(line.step(payoff).to) && line.stays(pin.attacker.square, ply, payoff - 1)
    };
    let by_the_pinner = |&payoff: &usize| line.step(payoff).from == pin.attacker.square;
    let front = line.capture_of(pin.front.square, ply).filter(lasts);
    front.or_else(|| line.capture_of(pin.behind.square, ply).filter(lasts).filter(by_the_pinner))
}
