//! The pinned man leaves its line after all, and pays with what stood behind it.

use tactica_motif::prelude::*;

use crate::pins::pins;
use crate::words::{Miss, Say};

/// The pinned man moves, as a rule to take our offer, and the pinner strikes through the square that it left.
pub(crate) fn man_behind_falls(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
    let (pinner, front) = shield_leaves(line, ply).ok_or_else(|| stays_put(line, ply))?;
    let (payoff, strike) = (ply + 2, line.step(ply + 2));
    let hits_hard = strike.captured.is_some_and(|role| role != Role::Pawn) || line.mates_at(payoff);
    Miss::NothingPinned.unless(hits_hard)?;
    let gain = line.yields(ply, payoff);
    Miss::NotUnderThreat.about(front).unless(gain > 0 && line.won(ply, payoff) >= 0)?;
    let evidence = Evidence::at(ply).kind("broken").man("pinner", pinner).man("pinned", front);
    let evidence = match line.after(ply).man(strike.to) {
        Some(behind) => evidence.man("behind", behind),
        None => evidence.square("behind", strike.to),
    };
    let stood_before = line.before(ply).attacks_from(pinner.square).contains(front.square);
    Ok(evidence
        .arrow(pinner.square, strike.to)
        .pays_off(payoff, gain)
        .part(if stood_before { Part::reason_for(line, ply) } else { Part::Supporting })
        .tells(Say::Broken))
}

/// Our line piece and their man, if that man steps off the line and the piece passes over its square.
pub(crate) fn shield_leaves(line: &Analysis, ply: usize) -> Option<(Man, Man)> {
    let (reply, strike) = (line.get(ply + 1)?, line.get(ply + 2)?);
    // A man that blocks a check had no choice, pinned or not.
    let pinner_mates =
        line.mates_at(ply + 2) && strike.piece == line.step(ply).piece && !line.step(ply).is_check();
    let leaves = (line.is_taken(ply) || pinner_mates)
        && reply.role != Role::King
        && line.crossed(ply + 2).contains(reply.from)
        && strike.to != reply.to
        && line.after(ply).attacks_from(strike.from).contains(reply.from);
    if leaves { Some((line.leaving(ply + 2), line.leaving(ply + 1))) } else { None }
}

/// Why there is no such pin, where a player might think that one protects the man that we have just moved.
fn stays_put(line: &Analysis, ply: usize) -> Rejection {
    let (after, offered) = (line.after(ply), line.step(ply).to);
    let may_take = |pin: &Skewered| {
        pin.behind.role != Role::King
            && !pin.line().contains(offered)
            && after.wins_by(pin.front.square, offered)
    };
    let takers = if line.is_taken(ply) { Bitboard::EMPTY } else { after.attackers(offered, line.them()) };
    let pin = pins(line, ply, takers).find(may_take);
    let is_refuted =
        |pin: &Skewered| line.refuted_offers(ply).any(|offer| offer.line.step(1).from == pin.front.square);
    match pin.filter(|pin| !is_refuted(pin)) {
        Some(pin) => Miss::MayCapture.about(pin.front),
        None => Miss::NothingPinned.into(),
    }
}
