//! The combinations that were played, from the moves alone.

use tactica::Tagger;

use crate::combination::{LONGEST_RUN, is_forcing, is_plain_recapture, par, pays_off};
use crate::{Basis, Game, Moment};

/// Each forcing run that ends in mate or in material kept, and has a motif.
pub(crate) fn moments(game: &Game, tagger: &Tagger) -> Vec<Moment> {
    let line = game.line();
    let mut moments = Vec::new();
    // For each side, the first ply that is not part of a combination already.
    let mut free_from = [0, 1];
    for payoff in 0..line.len() {
        let step = line.step(payoff);
        let mates = payoff + 1 == line.len() && line.ends_in_mate();
        let wins =
            || (step.is_capture() || step.promotion.is_some()) && pays_off(line, payoff, par(line, payoff));
        if !mates && !wins() {
            continue;
        }
        // Before a mate, only checks leave the loser no choice that could have been better.
        let forces = |ply: &usize| if mates { line.step(*ply).is_check() } else { is_forcing(line, *ply) };
        let earliest = payoff.saturating_sub(LONGEST_RUN).max(free_from[payoff % 2]);
        let first = (earliest..=payoff).rev().step_by(2).take_while(forces).last().unwrap_or(payoff);
        let longest = (first..=payoff).step_by(2).find_map(|start| combination(game, tagger, start, payoff));
        if let Some(moment) = longest {
            free_from[payoff % 2] = payoff + 2;
            moments.push(moment);
        }
    }
    moments
}

/// The run from `start` to `payoff`, if its first move was played for its motif. If it was not, the
/// opponent went wrong later, and a shorter run tells it.
fn combination(game: &Game, tagger: &Tagger, start: usize, payoff: usize) -> Option<Moment> {
    if !pays_off(game.line(), payoff, par(game.line(), start)) {
        return None;
    }
    let line = game.branch(start, game.moves_from(start).take(payoff + 1 - start));
    let verdict = tagger.tag(&line);
    let starts_here = line.ends_in_mate() || verdict.headline().first()?.start() == 0;
    if !starts_here || is_plain_recapture(&verdict) {
        return None;
    }
    Moment::new(game, start, verdict, Basis::Play, None)
}
