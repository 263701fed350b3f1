//! What the scores around a move say about it.

use shakmaty::Position;
use tactica::{Comparison, Line, Score};

use crate::combination::balance;

/// Winning chances from which a game is decided: about five pawns up.
const DECIDED: f64 = 0.7;

/// A tactic must at least save the game. Under these chances, about a pawn down, it only loses more slowly.
const STILL_WORSE: f64 = -0.2;

/// A move that gives up less than this of the best move's winning chances does as well. It is what Lichess
/// calls a mistake.
const MISTAKE: f64 = 0.2;

/// A player can be expected to see a mate in so many moves.
const SHORT_MATE: u32 = 3;

/// A lead in pawns that wins by itself: a piece.
const WINNING_MATERIAL: i32 = 3;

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
    /// Whether there was something to find at `ply`. A mate in a game that was won before and stays won
    /// without it made no difference.
    pub(crate) fn matters(self, line: &Line, ply: usize) -> bool {
        let is_sidestepped = self.is_kept() && !matches!(self.played, Score::Mates(0..=SHORT_MATE));
        changes_game(self.before, self.best, Comparison::MARGIN)
            || (hangs_on_mate(line, ply, self.best) && !is_sidestepped)
    }

    /// Whether the move played wins as well as the best one.
    pub(crate) fn is_kept(self) -> bool {
        does_as_well(self.played, self.best) || self.played.chances() >= DECIDED
    }
}

/// Whether a move that took its opponent's score from `before` to `after` changed the game by `margin` in
/// winning chances.
pub(crate) fn changes_game(before: Score, after: Score, margin: f64) -> bool {
    let (before, after) = (before.chances(), after.chances());
    before < DECIDED && after >= STILL_WORSE && after - before >= margin
}

/// Whether the side to move at `ply` has a short mate, and no lead in material that wins without it. A score
/// calls such a game decided, but it is the mate that decides it.
pub(crate) fn hangs_on_mate(line: &Line, ply: usize, score: Score) -> bool {
    matches!(score, Score::Mates(1..=SHORT_MATE))
        && balance(line, ply, line.position(ply).turn()) < WINNING_MATERIAL
}

pub(crate) fn does_as_well(score: Score, best: Score) -> bool {
    best.chances() - score.chances() < MISTAKE
}

pub(crate) fn better(one: Score, other: Score) -> Score {
    if other.chances() > one.chances() { other } else { one }
}
