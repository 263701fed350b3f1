//! The pinned man cannot run, so it is won.

use tactica_motif::prelude::*;

use crate::{Miss, pinned};

/// Our move makes the pin or adds an attacker, and the pinned man or the one behind it falls.
pub(crate) fn pinned_man_is_won(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (step, after) = (line.step(ply), line.after(ply));
    Miss::NothingPinned.unless(!line.mates_at(ply))?;
    let unmasked: Bitboard =
        line.unmasked(ply).filter_map(|unmasked| Some(unmasked.target?.square)).collect();
    let attacked = (after.attacks_from(step.to) | unmasked) & after.by_color(line.them()) & !after.kings();
    let mut miss = Miss::NothingPinned.into();
    for pin in attacked.into_iter().flat_map(|front| after.skewered(front, line.us())) {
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
    let (after, not_won) = (line.after(ply), Miss::NotWon.about(pin.front));
    let no_danger = Miss::NotUnderThreat.about(pin.front);
    let can_run = (after.reach(pin.front.square) & !pin.line()).any();
    no_danger.unless(can_run)?;
    let binds = || pin.behind.role == Role::King || after.exposure(pin) > 0;
    let makes_the_pin = pin.attacker.square == line.step(ply).to;

    if line.is_our_last(ply) {
        no_danger.unless(
            pin.front.role != Role::Pawn && after.threat_on(pin.front.square, line.us()).is_some() && binds(),
        )?;
        let defence = line
            .best_defence(ply, Bitboard::from(pin.front.square).with(pin.behind.square))
            .ok_or(not_won)?;
        not_won.unless(pin.line().contains(defence.strike.to()))?;
        return Ok(pinned(line, ply, pin)
            .despite(defence)
            .says("After {move}, {pinned} is attacked and pinned to {behind}: {proof.first} is met by {proof.rest}."));
    }
    let on_the_line = |&payoff: &usize| pin.line().contains(line.step(payoff).to);
    let takes_front = line.capture_of(pin.front.square, ply).filter(on_the_line);
    let takes_behind = || {
        line.capture_of(pin.behind.square, ply)
            .filter(|&payoff| on_the_line(&payoff) && line.step(payoff).from == pin.attacker.square)
    };
    let payoff = takes_front.or_else(takes_behind).ok_or(no_danger)?;
    // After a check it had no time to run, pinned or not.
    let had_time = (ply..payoff).step_by(2).any(|earlier| !line.step(earlier).is_check());
    no_danger.unless(had_time && binds())?;
    let gain = line.gain(ply, payoff);
    not_won.unless(gain > 0)?;
    Ok(pinned(line, ply, pin)
        .pays_off(payoff, gain)
        .part(if pin.front.role == Role::Pawn { Part::Supporting } else { Part::Leading })
        .says(if makes_the_pin {
            "{move} pins {pinned} to {behind}, and {payoff} collects."
        } else {
            "{move} attacks {pinned}, which {pinner} pins to {behind}, and {payoff} collects."
        }))
}
