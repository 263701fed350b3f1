//! The pinned man cannot run, so it is won.

use std::cell::LazyCell;

use tactica_motif::prelude::*;

use crate::pins::{first_of, pinned, pins};
use crate::words::{Miss, Say};

/// Our move makes the pin or adds to the pressure, and the pinned man or the one behind it falls.
pub(crate) fn pinned_man_is_won(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let pressed = LazyCell::new(|| pressed(line, ply));
    first_of(pins(line, ply, line.screens(ply)), |pin| {
        let (unused, not_won) = (Miss::NotUnderThreat.about(pin.front), Miss::NotWon.about(pin.front));
        unused.unless(pressed.contains(pin.front.square) && binds(line, ply, pin))?;
        // A man that can win an old pinner is held by nothing.
        let takes_the_pinner = pin.attacker.square != line.step(ply).to
            && !line.step(ply).is_check()
            && line.after(ply).attacks_from(pin.front.square).contains(pin.attacker.square)
            && line.after(ply).wins_by(pin.front.square, pin.attacker.square);
        unused.unless(!takes_the_pinner)?;
        let may_fall = line.is_open_ended(ply) && pin.front.role != Role::Pawn;
        let payoff = capture_on_the_line(line, ply, pin).ok_or(not_won.so_far(may_fall))?;
        // After a check it had no time to run, pinned or not, unless it is the man that parried the last one.
        let had_time = (ply..payoff).step_by(2).any(|earlier| !line.step(earlier).is_check());
        let is_absolute = pin.behind.role == Role::King;
        unused.unless(had_time || is_absolute)?;
        // A king that steps off the line at once ends the pin, and it was the check that held the man.
        let reply = line.step(ply + 1);
        unused.unless(had_time || reply.from != pin.behind.square || pin.line().contains(reply.to))?;
        not_won.unless(!is_exchanged(line, ply, pin, payoff))?;
        let gain = line.yields(ply, payoff);
        // With the king behind it, even a level trade is one that only the pin can force.
        not_won.unless(gain > 0 || (gain == 0 && is_absolute && had_time))?;
        let is_the_point = pin.front.role != Role::Pawn && had_time && gain > 0 && !line.is_trade(ply);
        Ok(pinned(line, ply, pin)
            .kind("won")
            .pays_off(payoff, gain)
            .part(if is_the_point { Part::Leading } else { Part::Supporting })
            .tells(if pin.attacker.square == line.step(ply).to { Say::Pins } else { Say::CannotRun }))
    })
}

/// A piece that is pinned to its king and about to be lost takes the pinner, and we come out ahead all the same.
pub(crate) fn pinned_man_sells_itself(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let takes_the_pinner =
        line.get(ply + 1).is_some_and(|reply| line.new_attackers(ply, reply.from).contains(reply.to));
    Miss::NothingPinned.unless(line.is_taken(ply) || takes_the_pinner)?;
    let taker = Bitboard::from(line.step(ply + 1).from) & !line.after(ply).pawns();
    first_of(pins(line, ply, taker).filter(|pin| pin.behind.role == Role::King), |pin| {
        let not_won = Miss::NotWon.about(pin.front);
        not_won.unless(capture_on_the_line(line, ply, pin).is_none() && binds(line, ply, pin))?;
        not_won.unless(line.threatens(ply, pin.attacker.square, pin.front.square))?;
        let payoff = line.follow_ups(ply).find(|&payoff| line.won(ply, payoff) > 0).ok_or(not_won)?;
        Ok(pinned(line, ply, pin)
            .kind("won")
            .pays_off(payoff, line.won(ply, payoff))
            .part(if line.is_taken(ply) { Part::Supporting } else { Part::Leading })
            .tells(Say::SellsItself))
    })
}

/// The line stops before it has paid, with a piece that our move pinned or piled up on still pinned and under threat, and we
/// stand clearly better.
pub(crate) fn pin_outlasts_the_line(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let is_open =
        ply + 3 >= line.len() && line.mating_ply().is_none() && line.swing(0, line.len()) < WORTHWHILE;
    Miss::NothingPinned
        .unless(is_open && line.searches() && !line.step(ply).is_check() && !line.is_taken(ply))?;
    let (after, end) = (line.after(ply), line.before(line.len()));
    first_of(pins(line, ply, pressed(line, ply) & !after.pawns()), |pin| {
        let (front, not_won) = (pin.front.square, Miss::NotWon.about(pin.front));
        let lasts = end.skewered(front, line.us()).any(|later| later == pin);
        not_won.unless(lasts && binds(line, ply, pin) && after.loss_on(front) >= WORTHWHILE)?;
        not_won.unless(line.before(ply).loss_on(front) < WORTHWHILE)?;
        not_won.unless(!is_won_in_the_sequel(line, ply) && line.is_plainly_better())?;
        let makes_it = pin.attacker.square == line.step(ply).to;
        Ok(pinned(line, ply, pin).kind("won").tells(if makes_it { Say::Holds } else { Say::PilesUp }))
    })
}

/// Whether the first rule has the finding, with its proof.
fn is_won_in_the_sequel(line: &Analysis, ply: usize) -> bool {
    line.is_open_ended(ply)
        && line.sequel().is_some_and(|sequel| pinned_man_is_won(&line.variation(sequel), ply).is_ok())
}

/// The pinned piece is saved only by another that steps in front of it, and is lost there.
pub(crate) fn shield_is_given(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    Miss::NothingPinned
        .unless(!line.is_our_last(ply) && !line.step(ply).is_check() && line.is_taken(ply + 1))?;
    let (shield, payoff) = (line.step(ply + 1), ply + 2);
    let is_shielded = |pin: &Skewered| {
        attacks::between(pin.attacker.square, pin.front.square).contains(shield.to)
            && ![pin.front.square, pin.behind.square].contains(&shield.from)
    };
    let screens = line.screens(ply);
    let is_pressed = |pin: &Skewered| pressed(line, ply).contains(pin.front.square);
    first_of(pins(line, ply, screens).filter(is_shielded).filter(is_pressed), |pin| {
        let is_lost = shield.role != Role::Pawn && binds(line, ply, pin) && line.won(ply, payoff) > 0;
        Miss::NotWon
            .about(pin.front)
            .unless(is_lost && line.threatens(ply, pin.attacker.square, pin.front.square))?;
        Ok(pinned(line, ply, pin).kind("won").pays_off(payoff, line.won(ply, payoff)).tells(Say::Shielded))
    })
}

/// Of the men that may be pinned, those that our move attacks, lines up against or unmasks an attack on, and the one that has just parried our check.
pub(crate) fn pressed(line: &Analysis, ply: usize) -> Bitboard {
    let unmasked = line.unmasked(ply).filter_map(|unmasked| Some(unmasked.target?.square));
    let blocker = if ply > 0 && line.answers_check(ply - 1) { Some(line.step(ply - 1).to) } else { None };
    let (step, after) = (line.step(ply), line.after(ply));
    let is_behind_ours = |&piece: &Square| {
        after.guards(piece, line.us()).contains(step.to)
            && !line.before(ply).guards(piece, line.us()).contains(step.from)
    };
    // A piece that the man attacks itself needs no battery, and one off its lines has none.
    let in_line = attacks::attacks(step.to, line.arriving(ply).role.of(line.us()), Bitboard::EMPTY);
    let hidden = if step.is_capture() { Bitboard::EMPTY } else { in_line & !line.attacked_after(ply) };
    let battered =
        (line.screens(ply) & after.pieces(line.them()) & hidden).into_iter().filter(is_behind_ours);
    line.attacked_after(ply) | unmasked.chain(blocker).chain(battered).collect::<Bitboard>()
}

/// Whether the pinned man has moves off its line, and they would expose what is behind it to loss.
fn binds(line: &Analysis, ply: usize, pin: Skewered) -> bool {
    let after = line.after(ply);
    (after.reach(pin.front.square) & !pin.line()).any()
        && (pin.behind.role == Role::King || after.exposure(pin) > 0)
}

/// Whether the pinned man answers our capture by taking as much as it is worth, which is a plain exchange.
fn is_exchanged(line: &Analysis, ply: usize, pin: Skewered, payoff: usize) -> bool {
    let last_act = line.step(payoff - 1);
    line.step(ply).is_capture()
        && last_act.from == pin.front.square
        && last_act.captured.map_or(0, value) >= value(pin.front.role)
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
