//! One move with best play after it, as each side sees it.

use shakmaty::Move;
use tactica::{Line, Score};
use tactica_engine::{EngineError, Variation};
use tactica_search::Draw;

use crate::counsel::Counsel;
use crate::payoff::{Counted, Payoff};

/// Best play for one side.
pub(crate) struct Course {
    pub(crate) line: Line,
    /// The score for the line's solver.
    pub(crate) score: Score,
    pub(crate) payoff: Option<Payoff>,
}

impl Course {
    /// Its payoff, unless that only takes back. What a recapture wins is counted from before the capture.
    pub(crate) fn profit(&self) -> Option<Payoff> {
        let payoff = self.payoff.filter(|payoff| !payoff.gain.only_takes_back())?;
        Some(if payoff.gain.is_recapture() { Payoff { gain: payoff.gain.net(), ..payoff } } else { payoff })
    }

    /// What it wins, in pawns.
    pub(crate) fn gain(&self) -> i32 {
        self.payoff.map_or(0, |payoff| payoff.gain.pawns())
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
        let mut line = start.clone();
        line.push(first).map_err(|error| nonsense(error.to_string()))?;
        let replies = counsel.follow(&line.branch(1), rest)?;
        let (line, score) = (line.continued(replies.steps().map(|step| step.played)), variation.score);
        let lost = Payoff::of(&replies, -score, Counted::Net);
        // What is won first and then lost with interest was not won.
        let won = Payoff::of(&line, score, Counted::FromTheMove).filter(|_| lost.is_none());
        Ok(Play {
            first,
            ours: Course { line, score, payoff: won },
            theirs: Course { line: replies, score: -score, payoff: lost },
        })
    }

    /// The draw that the move itself brings about.
    pub(crate) fn draw(&self) -> Option<Draw> {
        Draw::at(&self.ours.line, 1)
    }

    pub(crate) fn score(&self) -> Score {
        self.ours.score
    }
}
