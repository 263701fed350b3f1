//! One move with best play after it, as each side sees it.

use shakmaty::Move;
use tactica::{Line, Score};
use tactica_analysis::spoils;
use tactica_engine::{EngineError, Variation};

use crate::counsel::{Counsel, continued};
use crate::payoff::Payoff;

/// Best play for one side.
pub(crate) struct Course {
    pub(crate) line: Line,
    /// The score for the line's solver.
    pub(crate) score: Score,
    pub(crate) payoff: Option<Payoff>,
}

impl Course {
    /// What it wins, in pawns.
    pub(crate) fn gain(&self) -> i32 {
        self.payoff.map_or(0, |payoff| payoff.gain)
    }
}

/// A move, and what comes of it.
pub(crate) struct Play {
    pub(crate) first: Move,
    /// From the move on.
    pub(crate) ours: Course,
    /// From the reply on, with the move as its set-up move.
    pub(crate) theirs: Course,
}

impl Play {
    /// Follows up a variation from the end of `start`, a line with no moves.
    pub(crate) fn new(
        counsel: &mut Counsel,
        start: &Line,
        variation: &Variation,
    ) -> Result<Play, EngineError> {
        let nonsense = |cause: String| EngineError::Nonsense(cause);
        let (&first, rest) =
            variation.moves.split_first().ok_or_else(|| nonsense("it gave no move".to_owned()))?;
        let replies =
            Line::after_setup(start.end().clone(), first).map_err(|error| nonsense(error.to_string()))?;
        let replies = counsel.follow(&replies, rest)?;
        let moves: Vec<_> = std::iter::once(first).chain(replies.steps().map(|step| step.played)).collect();
        let (line, score) = (continued(start.clone(), &moves), variation.score);
        let lost = Payoff::of(&replies, -score, spoils(first));
        // What is won first and then lost with interest was not won.
        let won = Payoff::of(&line, score, 0).filter(|_| lost.is_none());
        Ok(Play {
            first,
            ours: Course { line, score, payoff: won },
            theirs: Course { line: replies, score: -score, payoff: lost },
        })
    }

    pub(crate) fn score(&self) -> Score {
        self.ours.score
    }
}
