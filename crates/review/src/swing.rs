//! What the scores around a move say about it.

use tactica::{Comparison, Score};

/// Winning chances from which a game is decided: about five pawns up.
pub(crate) const DECIDED: f64 = 0.7;

/// A tactic must at least save the game. Under these chances, about a pawn down, it only loses more slowly.
const STILL_WORSE: f64 = -0.2;

/// A move that gives up less than this of the best move's winning chances does as well. It is what Lichess
/// calls a mistake.
const MISTAKE: f64 = 0.2;

/// A player can be expected to see a mate in so many moves.
pub(crate) const SHORT_MATE: u32 = 3;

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
    /// The scores if the best answer was played.
    pub(crate) fn if_found(before: Score, best: Score) -> Swing {
        Swing { before, best, played: best }
    }

    /// Whether there was something to find. A short mate always is, however well the game stood.
    pub(crate) fn matters(self) -> bool {
        self.matters_by(0.0)
    }

    /// Whether it [matters](Swing::matters) with so much to spare in winning chances, or if that is negative, falls
    /// short by no more.
    pub(crate) fn matters_by(self, spare: f64) -> bool {
        changes_game(self.before, self.best, Comparison::MARGIN, spare) || is_short_mate(self.best)
    }

    /// Whether the move played wins as well as the best one.
    pub(crate) fn is_kept(self) -> bool {
        keeps(self.played, self.best)
    }
}

/// Whether a move that leaves the score `after` it wins as well as one that is worth `best`. Only a mate is as
/// good as a short mate, and nothing slower is as good as a mate in one.
pub(crate) fn keeps(after: Score, best: Score) -> bool {
    match best {
        Score::Mates(1) => after == Score::Mates(0),
        _ if is_short_mate(best) => matches!(after, Score::Mates(0..=SHORT_MATE)),
        _ => does_as_well(after, best) || after.chances() >= DECIDED,
    }
}

/// Whether a move that took its opponent's score from `before` to `after` changed the game by `margin` in
/// winning chances, with so much to `spare`. The error of a swing is that of two scores, so either needs half of that.
pub(crate) fn changes_game(before: Score, after: Score, margin: f64, spare: f64) -> bool {
    let (before, after) = (before.chances(), after.chances());
    before + spare / 2.0 < DECIDED && after - spare / 2.0 >= STILL_WORSE && after - before >= margin + spare
}

pub(crate) fn is_short_mate(score: Score) -> bool {
    matches!(score, Score::Mates(1..=SHORT_MATE))
}

pub(crate) fn does_as_well(score: Score, best: Score) -> bool {
    best.chances() - score.chances() < MISTAKE
}

pub(crate) fn better(one: Score, other: Score) -> Score {
    if other.chances() > one.chances() { other } else { one }
}
