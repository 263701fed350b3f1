//! The move that decided a game: the one that did the most lasting damage.

use shakmaty::Color;
use tactica::Score;
use tactica_coach::{Examined, Grade};
use tactica_search::Standing;

use crate::Game;

/// From these winning chances, three pawns up, a side is winning.
pub(crate) const WINNING: f64 = 0.5;

/// Under these, a pawn and a half down, it is losing.
const LOSING: f64 = -0.25;

/// Only what is lost between these, from a pawn up to over three down, decides a game.
const CONTESTED: (f64, f64) = (-0.55, 0.2);

/// What an error counts for besides, if it allows mate or loses a piece: that is what a player can learn from.
const COSTLY: f64 = 0.3;

/// Under these winning chances, nearly five pawns down, such an error only ends the game sooner.
const HOPELESS: f64 = -0.7;

/// An inaccuracy counts for this part of its damage, and so does an error for which no reason is found: it teaches nothing.
const A_SLIP: f64 = 0.4;

/// A later error is the turning point only if it counts for so many times an earlier one, which it often follows from.
const OVERSHADOWS: f64 = 1.15;

/// The least lasting damage of an error with which the trouble began, or of a costly one that counts: an inaccuracy's loss.
const FELT: f64 = 0.1;

/// A move of the side that was punished, and the winning chances that it had before and never again after a move of its own.
struct Damage {
    ply: usize,
    had: f64,
    kept: f64,
}

impl Damage {
    fn contested(&self) -> f64 {
        self.had.clamp(CONTESTED.0, CONTESTED.1) - self.kept.clamp(CONTESTED.0, CONTESTED.1)
    }
}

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

    /// Whether the side that moves at `ply` was losing after its move before, and not just by an error that went unpunished.
    pub(crate) fn was_behind(&self, ply: usize) -> bool {
        let had = |ply: usize| self.moves[ply].weighed.best.score.chances();
        ply.checked_sub(2).is_some_and(|earlier| self.after(earlier) < LOSING && had(earlier) < 0.0)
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
        let most = damage
            .iter()
            .map(|damage| self.weight(damage))
            .max_by(f64::total_cmp)
            .filter(|&most| most > 0.0)?;
        damage.iter().find(|damage| self.weight(damage) * OVERSHADOWS >= most).map(|damage| damage.ply)
    }

    fn weight(&self, damage: &Damage) -> f64 {
        let Examined { weighed, comment, .. } = &self.moves[damage.ply];
        let is_costly = comment.as_ref().is_some_and(|comment| comment.is_costly)
            && damage.had > HOPELESS
            && damage.kept < damage.had - FELT;
        match weighed.is_error() && !comment.as_ref().is_some_and(|comment| comment.is_unexplained) {
            true if is_costly => damage.contested() + COSTLY,
            true => damage.contested(),
            false => damage.contested() * A_SLIP,
        }
    }

    /// Whether the reply to the move at `ply` gives back more than half of what that lost.
    fn is_unpunished(&self, ply: usize) -> bool {
        let weighed = &self.moves[ply].weighed;
        let halfway = self.after(ply) + weighed.loss() / 2.0;
        weighed.is_error()
            && self.moves.get(ply + 2).is_some_and(|next| next.weighed.best.score.chances() > halfway)
    }

    /// That of each of the side's errors and inaccuracies, in the order of play.
    fn lasting_damage(&self) -> Vec<Damage> {
        let (mut kept, mut damage) = (self.last.chances(), Vec::new());
        for ply in self.plies_of(self.side).rev() {
            kept = kept.max(self.after(ply));
            let weighed = &self.moves[ply].weighed;
            if weighed.grade > Grade::Good && !self.is_unpunished(ply) {
                damage.push(Damage { ply, had: weighed.best.score.chances(), kept });
            }
        }
        damage.reverse();
        damage
    }

    /// The move that did most to put the side behind, where it was so at the turning point at `ply`.
    pub(crate) fn root(&self, ply: usize) -> Option<usize> {
        let is_behind =
            self.was_behind(ply) || self.moves[ply].weighed.best.score.standing() < Standing::Level;
        let is_trouble = |damage: &Damage| damage.contested() >= FELT && self.after(damage.ply) <= -FELT;
        let earlier =
            self.lasting_damage().into_iter().filter(|damage| damage.ply < ply && is_trouble(damage));
        let root = earlier.max_by(|one, other| one.contested().total_cmp(&other.contested()))?;
        if is_behind { Some(root.ply) } else { None }
    }

    /// The error after the turning point at `ply` that lost a game which could still be fought.
    pub(crate) fn last_straw(&self, ply: usize) -> Option<usize> {
        let ends_it = |damage: &Damage| {
            let weighed = &self.moves[damage.ply].weighed;
            let is_lost = weighed.played.score.standing() == Standing::Lost;
            damage.ply > ply
                && weighed.is_error()
                && is_lost
                && damage.had > HOPELESS
                && damage.kept < damage.had - FELT
        };
        let later = self.lasting_damage().into_iter().filter(ends_it);
        later
            .max_by(|one, other| (one.had - one.kept).total_cmp(&(other.had - other.kept)))
            .map(|damage| damage.ply)
    }

    /// In a game that ended in the balance, the move with which a side let the last win go: the worst from there on while it
    /// stood clearly better.
    fn win_let_go(&self) -> Option<usize> {
        let won = (0..self.moves.len()).rfind(|&ply| self.is_winning(ply))?;
        let side = self.game.line().step(won).color;
        let is_the_winner = self.game.result().loser() == Some(!side);
        let is_still_ahead = (if side == self.side { self.last } else { -self.last }).is_clearly_better();
        let is_let_go = self.moves[won].weighed.grade > Grade::Good && self.after(won) < WINNING;
        if !is_let_go || is_the_winner || is_still_ahead {
            return None;
        }
        let weighed = |ply: usize| &self.moves[ply].weighed;
        let ahead =
            (won..self.moves.len()).step_by(2).take_while(|&ply| weighed(ply).best.score.is_clearly_better());
        let errors = ahead.filter(|&ply| weighed(ply).grade > Grade::Good);
        errors.max_by(|&one, &other| weighed(one).loss().total_cmp(&weighed(other).loss()))
    }
}
