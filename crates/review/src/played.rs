//! The combinations that were played, from the moves alone.

use shakmaty::{Move, Position};
use tactica::{Line, Tagger};
use tactica_analysis::WORTHWHILE;
use tactica_analysis::{Analysis, spoils};
use tactica_search::{Kept, judge};

use crate::combination::{LONGEST_RUN, is_plain_recapture, pays_off, won};
use crate::naming::to_be_named;
use crate::{Basis, Game, Moment};

/// Each forcing run that ends in mate or in material kept, and has a motif.
pub(crate) fn moments(game: &Game, tagger: &Tagger) -> Vec<Moment> {
    let line = &Analysis::new(game.line());
    let mate = mate(game, tagger);
    let mut moments = Vec::new();
    // For each side, the first ply that is not part of a combination already.
    let mut free_from = [0, 1];
    for payoff in 0..mate.as_ref().map_or(line.len(), Moment::ply) {
        let step = line.step(payoff);
        if !(step.is_capture() || step.promotion.is_some()) {
            continue;
        }
        if !pays_off(line, payoff, payoff) || is_given_back(line, payoff) {
            continue;
        }
        let first = run_up(payoff, free_from[payoff % 2], |ply| line.is_forcing(ply));
        let longest = (first..=payoff).step_by(2).find_map(|start| combination(game, tagger, start, payoff));
        if let Some(moment) = longest {
            free_from[payoff % 2] = payoff + 2;
            moments.push(moment);
        }
    }
    moments.extend(mate);
    let avoided = |moment: Moment| {
        let safe = safe_move(&game.line().branch(moment.ply()));
        moment.avoided_by(safe)
    };
    moments.into_iter().map(avoided).collect()
}

/// Whether the capture at `payoff` only accepts a sacrifice: the other side presses on, with one quiet move at most,
/// until it has mated or has its material back.
fn is_given_back(line: &Analysis, payoff: usize) -> bool {
    let mut quiet_moves = (payoff + 1..line.len()).step_by(2).filter(|&ply| !line.is_forcing(ply));
    let attack = quiet_moves.nth(1).unwrap_or(line.len()) - payoff;
    attack > Kept::PLIES && !won(line, payoff, payoff, Kept::For(attack)).is_worthwhile()
}

/// A move in place of the set-up move after which the judge sees no loss. It counts only if the judge sees the
/// tactic, since otherwise it might not see it after that move either.
fn safe_move(tactic: &Line) -> Option<Move> {
    let before = &tactic.setup()?.position;
    judge(tactic.position(0), tactic.solver()).filter(|outcome| outcome.gain.is_worthwhile())?;
    let safe = *judge(before, before.turn()).filter(|outcome| outcome.gain.pawns() >= 0)?.moves.first()?;
    let after = before.clone().play(safe).ok()?;
    judge(&after, tactic.solver()).filter(|outcome| outcome.gain.pawns() <= spoils(safe)).map(|_| safe)
}

/// The first of the unbroken moves of one side, from `earliest` on, that `force` and lead to `payoff`.
fn run_up(payoff: usize, earliest: usize, force: impl Fn(usize) -> bool) -> usize {
    let earliest = earliest.max(payoff.saturating_sub(LONGEST_RUN));
    (earliest..=payoff).rev().step_by(2).take_while(|&ply| force(ply)).last().unwrap_or(payoff)
}

/// The checks that end the game in mate. Any other threat would have left the loser too much choice.
fn mate(game: &Game, tagger: &Tagger) -> Option<Moment> {
    let line = game.line();
    if !line.ends_in_mate() {
        return None;
    }
    let start = run_up(line.len() - 1, 0, |ply| line.step(ply).is_check());
    Moment::new(game, start, tagger.tag(&game.branch(start, game.moves_from(start))), Basis::Play, None)
}

/// The run from `start` to `payoff`, if one motif explains it from end to end. If none does, the opponent
/// went wrong on the way, and a shorter run tells it.
fn combination(game: &Game, tagger: &Tagger, start: usize, payoff: usize) -> Option<Moment> {
    if !pays_off(game.line(), start, payoff) {
        return None;
    }
    let line = to_be_named(game.branch(start, game.moves_from(start).take(payoff + 1 - start)));
    let verdict = tagger.tag(&line);
    let point = verdict.headline().first()?;
    // An exchange on the square of the payoff may take one more move to settle.
    let reaches_end = point.payoff().unwrap_or(point.ply()) + 2 >= payoff - start;
    if point.start() > 0 || !reaches_end || point.gain() < WORTHWHILE || is_plain_recapture(&verdict) {
        return None;
    }
    Moment::new(game, start, verdict, Basis::Play, None)
}
