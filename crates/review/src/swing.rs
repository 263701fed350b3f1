//! The scores around a tactic.

use tactica::Score;
use tactica_coach::{is_error, is_short_mate};

/// Winning chances from which a game is decided: about five pawns up.
pub(crate) const DECIDED: f64 = 0.7;

/// The scores around a tactic, for the side that has it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Swing {
    /// Before the opponent's move.
    pub(crate) before: Score,
    /// After it, with best play.
    pub(crate) best: Score,
    /// After the answer that was played.
    pub(crate) played: Score,
    /// Whether that answer is an error.
    pub(crate) is_missed: bool,
}

impl Swing {
    /// Whether the opponent's move is an error.
    pub(crate) fn is_allowed(self) -> bool {
        is_error(-self.before, -self.best)
    }

    /// Whether there was something to find. A short mate always is, however well the game stood.
    pub(crate) fn matters(self) -> bool {
        self.is_allowed() || is_short_mate(self.best)
    }

    /// Whether the answer loses more by passing the tactic over than by what it gives away besides.
    pub(crate) fn is_chiefly_a_miss(self) -> bool {
        let [before, best, played] = [self.before, self.best, self.played].map(Score::chances);
        is_short_mate(self.best) || best - before >= before - played
    }
}
