//! Variations that are fit to show: each move of ours has had a search of its own, and an engine, where
//! there is one, has agreed.

use shakmaty::{Move, Position};
use tactica_board::position::balance;
use tactica_board::{Scene, WORTHWHILE, spoils};
use tactica_replay::Line;

use crate::material::{Limits, Searcher};
use crate::{Budget, Gain, Judge, Outcome, PAWN, Score, best_lines};

/// A variation that needs more plies than this to make its point proves nothing to a reader.
const MOST_PLIES: usize = 9;

/// Having made up a rook, a side that was far behind has done enough, whatever its score.
const RESCUE: i32 = 5 * PAWN;

/// About what the searches of one variation take together.
const USUAL_PROOF: u32 = 1_500;
/// A claim that a null window denies for so many nodes is dropped.
const QUESTION: Limits = Limits { nodes: 1_000, enough: 100, ..OUR_MOVE };
/// Where the game is decided, any good move proves the claim, and the search need not find the very best.
const OUR_MOVE: Limits =
    Limits { enough: 700, enough_if_steady: 150, enough_if_decided: 0, ..Budget::Proof.limits() };
/// A defence that is second best makes no claim false.
const DEFENCE: Limits = Limits { enough: 500, ..OUR_MOVE };
/// A move that the last search foresaw is searched without its rivals, and so goes as deep with fewer nodes.
const FORESEEN: Limits = Limits { enough: 400, enough_if_steady: 100, ..OUR_MOVE };

/// Its rivals are searched too if it then scores this much less than was foreseen.
const DISAPPOINTMENT: i64 = PAWN as i64;
/// From this score on, more makes no difference.
const SURE_WIN: i64 = 4 * PAWN as i64;

/// The nodes in which the search at full strength looks at the end of a variation that is no sure win.
const SECOND_OPINION: u32 = 150;
/// And at a capture that it passes over, which the search of material has found some fault with.
const RIVAL_OPINION: u32 = 4_000;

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
        let (us, factor) = (start.solver(), self.factor(start.end(), USUAL_PROOF));
        let mut searcher = Searcher::new(OUR_MOVE.times(factor).nodes);
        let needed = least.max(claim.least_score(claim.balance + claim.gain));
        if !searcher.reaches(&self.root(start.end(), us), QUESTION.times(factor), needed)? {
            return None;
        }
        let mut played = start.clone();
        let mut foreseen: Option<(Move, Score)> = None;
        loop {
            let (root, read) = (self.root(played.end(), us), |best| Outcome::read(played.end(), us, best));
            let confirmed = foreseen.and_then(|(next, promised)| {
                let outcome = read(searcher.search_move(&root, next, FORESEEN.times(factor))?);
                let expected = (promised.rank().min(SURE_WIN) - DISAPPOINTMENT).max(least.into());
                let holds = outcome.score.rank() >= expected && claim.shown_by(&outcome, &played).is_some();
                if holds { Some(outcome) } else { None }
            });
            let limits = if played.end().turn() == us { OUR_MOVE } else { DEFENCE };
            let outcome = match confirmed {
                Some(outcome) => outcome,
                None => read(searcher.search(&root, limits.times(factor))?),
            };
            let moves = claim.shown_by(&outcome, &played)?;
            if outcome.score.rank() < least.into() {
                return None;
            }
            // A mate is exact. Otherwise our next move gets a search of its own.
            let to_our_next = if outcome.gain.is_mate() { moves.len() } else { 2 - played.len() % 2 };
            played = played.continued(moves.iter().copied().take(to_our_next));
            if played.len() > start.len() + MOST_PLIES {
                return None;
            }
            match moves.get(to_our_next) {
                Some(&next) => foreseen = Some((next, outcome.score)),
                None if outcome.score.rank() >= SURE_WIN => return Some(played),
                None => return if looks_sound(&played, least, factor) { Some(played) } else { None },
            }
        }
    }
}

/// Whether the network, which knows what an attack or a passed pawn is worth, leaves us a score of `least` too.
fn looks_sound(variation: &Line, least: i32, factor: u32) -> bool {
    let Some(theirs) = best_lines(variation, factor * SECOND_OPINION, 1).pop() else { return true };
    let score = (-theirs.score).rank();
    score >= least.into() && !passes_over_more(variation, score, factor)
}

/// Whether our last move leaves a better man untaken, which the network would take for far more than this `score`.
fn passes_over_more(variation: &Line, score: i64, factor: u32) -> bool {
    let last = variation.len() - 1;
    let (position, scene) = (variation.position(last), Scene::of(variation.position(last).board()));
    let taken = spoils(variation.step(last).played);
    let wins_more = |capture: &Move| {
        capture.from().is_some_and(|from| scene.exchange_reaches(from, capture.to(), taken + WORTHWHILE))
    };
    position.capture_moves().into_iter().filter(wins_more).any(|capture| {
        let theirs = best_lines(&variation.truncated(last).continued([capture]), factor * RIVAL_OPINION, 1);
        theirs.first().is_some_and(|theirs| (-theirs.score).rank() >= score + 2 * DISAPPOINTMENT)
    })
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
