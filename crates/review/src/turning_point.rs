//! The move that decided a game: the one that did the most lasting damage.

use shakmaty::Color;
use tactica::Score;
use tactica_coach::{Examined, Grade, Weighed};
use tactica_search::Standing;

use crate::Game;

/// From these winning chances, three pawns up, a side is winning.
pub(crate) const WINNING: f64 = 0.5;

/// Under these, a pawn and a half down, it is losing.
const LOSING: f64 = -0.25;

/// Only what is lost between these, from half a pawn up to two and a half down, decides a game.
const CONTESTED: (f64, f64) = (-0.45, 0.1);

/// The least lasting damage by which a mistake or a blunder turns a game, and an inaccuracy.
const AN_ERROR_TURNS: f64 = 0.1;
const A_SLIP_TURNS: f64 = 0.2;

/// What an error counts for besides, if it allows mate from a position that was not lost.
const A_MATE: f64 = 0.15;

/// A later error is the turning point only if it does so many times the damage of an earlier one, which it often follows from.
const OVERSHADOWS: f64 = 1.15;

/// A game from the side that lost it, or else the side that ended behind.
pub(crate) struct Fortunes<'a> {
    pub(crate) game: &'a Game,
    pub(crate) moves: &'a [Examined],
    pub(crate) side: Color,
    /// Its score at the end.
    pub(crate) last: Score,
}

impl<'a> Fortunes<'a> {
    /// `None` for a game with no move.
    pub(crate) fn of(game: &'a Game, moves: &'a [Examined]) -> Option<Fortunes<'a>> {
        let (score, mover) = (moves.last()?.weighed.played.score, game.line().step(moves.len() - 1).color);
        let side = game.result().loser().unwrap_or(if score.rank() < 0 { mover } else { !mover });
        Some(Fortunes { game, moves, side, last: if side == mover { score } else { -score } })
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.last.chances() < LOSING
    }

    /// Whether the side that moves at `ply` has a win there.
    pub(crate) fn is_winning(&self, ply: usize) -> bool {
        self.moves[ply].weighed.best.score.chances() >= WINNING
    }

    /// Whether the side that moves at `ply` was losing after its move before.
    pub(crate) fn was_behind(&self, ply: usize) -> bool {
        ply.checked_sub(2).is_some_and(|earlier| self.after(earlier) < LOSING)
    }

    pub(crate) fn plies_of(&self, side: Color) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.moves.len()).filter(move |&ply| self.game.line().step(ply).color == side)
    }

    /// The winning chances that the move at `ply` leaves its side.
    fn after(&self, ply: usize) -> f64 {
        self.moves[ply].weighed.played.score.chances()
    }

    pub(crate) fn turning_point(&self) -> Option<usize> {
        if !self.is_lost() {
            return self.win_let_go();
        }
        let damage = self.lasting_damage();
        let weighed = |ply: usize| &self.moves[ply].weighed;
        let worst = |is_wanted: &dyn Fn(usize, f64) -> bool| {
            let mut wanted = damage.iter().filter(|&&(ply, damage)| is_wanted(ply, damage));
            let most = wanted.clone().map(|&(_, damage)| damage).max_by(f64::total_cmp)?;
            wanted.find(|&&(_, damage)| damage * OVERSHADOWS >= most).map(|&(ply, _)| ply)
        };
        // After a drift, the error that ends the resistance teaches more than any small slip.
        let after_a_drift = || {
            let start = self.plies_of(self.side).rfind(|&ply| self.after(ply) >= LOSING);
            self.worst_error_after(start).filter(|&ply| weighed(ply).best.score.standing() > Standing::Lost)
        };
        worst(&|ply, damage| weighed(ply).is_error() && damage >= AN_ERROR_TURNS)
            .or_else(|| worst(&|ply, damage| weighed(ply).grade > Grade::Good && damage >= A_SLIP_TURNS))
            .or_else(after_a_drift)
            .or_else(|| worst(&|ply, damage| weighed(ply).grade > Grade::Good && damage > 0.0))
    }

    /// Whether the reply to the move at `ply` gives back more than half of what that lost.
    fn is_unpunished(&self, ply: usize) -> bool {
        let weighed = &self.moves[ply].weighed;
        let halfway = self.after(ply) + weighed.loss() / 2.0;
        weighed.is_error()
            && self.moves.get(ply + 2).is_some_and(|next| next.weighed.best.score.chances() > halfway)
    }

    /// For each move of the side, the chances that it had before and never had again after a move of its own. What the
    /// opponent's last move gave away counts for half, as it was never in hand.
    fn lasting_damage(&self) -> Vec<(usize, f64)> {
        let contested = |chances: f64| chances.clamp(CONTESTED.0, CONTESTED.1);
        let mut later = self.last.chances();
        let mut damage = Vec::new();
        for ply in self.plies_of(self.side).rev() {
            later = later.max(self.after(ply));
            let Weighed { best, played, .. } = &self.moves[ply].weighed;
            let earlier = ply.checked_sub(2).filter(|&earlier| !self.is_unpunished(earlier));
            let had = earlier.map_or(1.0, |earlier| self.after(earlier)).min(best.score.chances());
            let is_mated = matches!(played.score, Score::Mated(_)) && best.score.standing() > Standing::Lost;
            let mate = if is_mated && later < CONTESTED.0 { A_MATE } else { 0.0 };
            if !self.is_unpunished(ply) {
                damage.push((
                    ply,
                    contested(f64::midpoint(had, best.score.chances())) - contested(later) + mate,
                ));
            }
        }
        damage.reverse();
        damage
    }

    /// The side's greatest error after the ply `start` that was punished.
    fn worst_error_after(&self, start: Option<usize>) -> Option<usize> {
        let weighed = |ply: usize| &self.moves[ply].weighed;
        let errors = self.plies_of(self.side).filter(|&ply| Some(ply) > start && weighed(ply).is_error());
        let punished = errors.filter(|&ply| !self.is_unpunished(ply));
        punished.rev().max_by(|&one, &other| weighed(one).loss().total_cmp(&weighed(other).loss()))
    }

    /// The error after the turning point at `ply` that lost a game which could still be fought.
    pub(crate) fn last_straw(&self, ply: usize) -> Option<usize> {
        self.worst_error_after(Some(ply)).filter(|&later| {
            let weighed = &self.moves[later].weighed;
            weighed.best.score.standing() > Standing::Lost
                && weighed.played.score.standing() == Standing::Lost
        })
    }

    /// In a game that ended in the balance, the move with which a side let the last win go.
    fn win_let_go(&self) -> Option<usize> {
        let won = (0..self.moves.len()).rfind(|&ply| self.is_winning(ply))?;
        let side = self.game.line().step(won).color;
        let is_the_winner = self.game.result().loser() == Some(!side);
        let is_still_ahead = (if side == self.side { self.last } else { -self.last }).is_clearly_better();
        let is_let_go = self.moves[won].weighed.grade > Grade::Good && self.after(won) < WINNING;
        if is_let_go && !is_the_winner && !is_still_ahead { Some(won) } else { None }
    }
}
