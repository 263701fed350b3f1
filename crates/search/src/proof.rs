//! Variations that are fit to show: each move of ours has had a search of its own, and an engine, where
//! there is one, has agreed.

use shakmaty::{Move, Position};
use tactica_board::WORTHWHILE;
use tactica_board::position::balance;
use tactica_replay::Line;

use crate::material::{Limits, Searcher};
use crate::{Budget, Gain, Judge, Outcome, PAWN, Score};

/// A variation that needs more plies than this to make its point proves nothing to a reader.
const MOST_PLIES: usize = 9;

/// Having made up a rook, a side that was far behind has done enough, whatever its score.
const RESCUE: i32 = 5 * PAWN;

/// About what the searches of one variation take together.
const USUAL_PROOF: u32 = 2_000;
/// A claim that a null window denies for so many nodes is dropped.
const QUESTION: Limits = Limits { enough: 400, ..FIRST_MOVE };
/// Where the game is decided, any good move proves the claim, and the search need not find the very best.
const FIRST_MOVE: Limits = Limits { enough_if_decided: 0, ..Budget::Proof.limits() };
/// The later searches begin with the table of the first, and so need fewer nodes.
const LATER_MOVE: Limits = Limits { enough: 1_000, ..FIRST_MOVE };
/// A defence that is second best makes no claim false.
const DEFENCE: Limits = Limits { enough: 900, ..FIRST_MOVE };

/// What a variation has to show.
#[derive(Debug, Clone, Copy)]
pub struct Claim {
    /// The balance of material when the combination began, in pawns.
    pub balance: i32,
    /// The least that we must come out with, from there.
    pub gain: i32,
}

impl Judge {
    /// `start`, continued by best play until the claim of its solver is plain. `None` if it is not proven.
    ///
    /// The variation must leave us a score of `least`. One that wins material and still leaves us worse is seldom what
    /// best play was for, and a deeper search mostly finds something else.
    pub fn prove(&self, start: &Line, claim: Claim, least: i32) -> Option<Line> {
        if !self.searches() {
            return None;
        }
        let own = self.play_on(start, claim, least.min(claim.balance * PAWN + RESCUE));
        let Some(verdict) = self.forecast(start.end(), start.solver()) else { return own };
        let is_upheld = |own: &Line| {
            let is_borne_out = match verdict.score {
                Score::Centipawns(_) if own.ends_in_mate() => false,
                score => claim.is_borne_out(score, balance(own.end(), own.solver())),
            };
            is_borne_out && (start.len()..own.len()).all(|ply| ply % 2 == 1 || self.is_sound(own, ply))
        };
        own.filter(is_upheld).or_else(|| {
            let moves = claim.shown_by(&verdict, start)?;
            if moves.len() <= MOST_PLIES {
                Some(start.clone().continued(moves.iter().copied()))
            } else {
                None
            }
        })
    }

    /// First yes or no, by a null window, and the moves only after a yes. All the searches share one table, and each
    /// must give us a score of `least`.
    fn play_on(&self, start: &Line, claim: Claim, least: i32) -> Option<Line> {
        let (us, factor) = (start.solver(), self.deeper(USUAL_PROOF));
        let mut searcher = Searcher::new(FIRST_MOVE.times(factor).nodes);
        let needed = least.max(claim.least_score(claim.balance + claim.gain));
        if !searcher.reaches(&self.root(start.end(), us), QUESTION.times(factor), needed)? {
            return None;
        }
        let mut played = start.clone();
        loop {
            let limits = match played.end().turn() == us {
                true if played.len() == start.len() => FIRST_MOVE,
                true => LATER_MOVE,
                false => DEFENCE,
            };
            let best = searcher.search(&self.root(played.end(), us), limits.times(factor))?;
            let outcome = Outcome::read(played.end(), us, best);
            let moves = claim.shown_by(&outcome, &played)?;
            if outcome.score.rank() < least.into() {
                return None;
            }
            // A mate is exact. Otherwise only the first move was chosen with the whole budget.
            let to_our_next = 2 - played.len() % 2;
            let is_whole = outcome.gain.is_mate() || moves.len() <= to_our_next;
            played = played.continued(moves.iter().copied().take(if is_whole {
                moves.len()
            } else {
                to_our_next
            }));
            if played.len() > start.len() + MOST_PLIES {
                return None;
            } else if is_whole {
                return Some(played);
            }
        }
    }
}

impl Claim {
    /// The moves of an outcome, after `played`, up to the one of ours from which on the gain is in hand.
    pub fn shown_by<'a>(self, outcome: &'a Outcome, played: &Line) -> Option<&'a [Move]> {
        if outcome.gain.is_mate() {
            return Some(&outcome.moves);
        }
        let (is_our_move, now) =
            (played.end().turn() == played.solver(), balance(played.end(), played.solver()));
        let end = now + outcome.gain.pawns();
        if end < self.balance + self.gain || !self.is_borne_out(outcome.score, end) {
            return None;
        }
        // Whatever is picked up after a worthwhile gain is not the point.
        let goal = end.min(self.balance + self.gain.max(WORTHWHILE)) - now;
        let gains: Vec<_> = Gain::running(&outcome.moves, is_our_move).collect();
        let ours = (usize::from(!is_our_move)..gains.len()).step_by(2);
        let last = ours.rev().take_while(|&ply| gains[ply].pawns() >= goal).last()?;
        Some(&outcome.moves[..=last])
    }

    /// Whether a score bears out that the balance of material has gone to `end`. It does not where the material is paid
    /// for with a perpetual check, a pawn that will queen or a bare king.
    pub(crate) fn is_borne_out(self, score: Score, end: i32) -> bool {
        score.rank() >= self.least_score(end).into()
    }

    fn least_score(self, end: i32) -> i32 {
        /// What a side may concede in position and still be said to have won the material.
        const COMPENSATION: i32 = 3 * PAWN / 2;
        /// A score that wins, whatever the count.
        const WINNING: i32 = 2 * PAWN;
        (end * PAWN - COMPENSATION).min(WINNING).min(self.balance.max(-3) * PAWN + WINNING)
    }
}
