//! What the scores around a move say about it.

use tactica::{Comparison, Score};

/// Winning chances from which a game is decided: about five pawns up.
const DECIDED: f64 = 0.7;

/// A tactic must at least save the game. Under these chances, about a pawn down, it only loses more slowly.
const STILL_WORSE: f64 = -0.2;

/// A move that gives up less than this of the best move's winning chances does as well. It is what Lichess
/// calls a mistake.
const MISTAKE: f64 = 0.2;

/// The scores around a tactic, for the side that has it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Swing {
    /// Before the opponent's move.
    pub(crate) before: Score,
    /// After it, with best play.
    pub(crate) best: Score,
    /// After the answer that was played.
    pub(crate) played: Score,
}

impl Swing {
    /// Whether the move played wins as well as the best one.
    pub(crate) fn is_kept(self) -> bool {
        does_as_well(self.played, self.best) || self.played.chances() >= DECIDED
    }
}

/// Whether a move that took its opponent's score from `before` to `after` changed the game.
pub(crate) fn is_opportunity(before: Score, after: Score) -> bool {
    could_be_opportunity(before, after, Comparison::MARGIN)
}

/// As [`is_opportunity`], for a rise in winning chances of at least `margin`.
pub(crate) fn could_be_opportunity(before: Score, after: Score, margin: f64) -> bool {
    let (before, after) = (before.chances(), after.chances());
    before < DECIDED && after >= STILL_WORSE && after - before >= margin
}

pub(crate) fn does_as_well(score: Score, best: Score) -> bool {
    best.chances() - score.chances() < MISTAKE
}

pub(crate) fn better(one: Score, other: Score) -> Score {
    if other.chances() > one.chances() { other } else { one }
}
