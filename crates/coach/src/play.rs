//! One move with best play after it, as each side sees it.

use shakmaty::{Move, Square};
use tactica::{Gain, Line, Score};
use tactica_analysis::{Analysis, spoils};
use tactica_engine::{EngineError, Variation};
use tactica_search::{Draw, Standing};

use crate::counsel::{Care, Counsel};
use crate::forced::{is_free, is_pressing, is_violent};
use crate::offer::plain_capture;
use crate::payoff::{Counted, Payoff};

/// The centipawns by which the score at the end of a sound line may differ from that at its start.
const DRIFT: u64 = 130;

/// The centipawns within which engines score a forced draw.
const DRAWN: i64 = 10;

/// The winning chances within which two refutations are as good as each other.
const AS_GOOD: f64 = 0.07;

/// A plain capture is told in place of a long line, unless it leaves this part of the error unpunished, or that part
/// where the line is not seen to win anything.
const UNPUNISHED: (f64, f64) = (0.25, 0.5);

/// Best play for one side.
#[derive(Clone)]
pub(crate) struct Course {
    pub(crate) line: Line,
    /// The score for the line's solver.
    pub(crate) score: Score,
    pub(crate) payoff: Option<Payoff>,
    /// Whether no fault has been found with the line, so that its material can be counted.
    pub(crate) is_sound: bool,
}

impl Course {
    /// Its payoff, unless that only takes back. What the recapture of a piece wins is counted from before that was taken.
    pub(crate) fn profit(&self) -> Option<Payoff> {
        let payoff = self.payoff.filter(|payoff| !payoff.gain.only_takes_back())?;
        let lost_a_piece = self.line.setup().is_some_and(|setup| spoils(setup.played) > 1);
        Some(if payoff.gain.is_recapture() && lost_a_piece {
            Payoff { gain: payoff.gain.net(), ..payoff }
        } else {
            payoff
        })
    }

    /// Keeps only what the first move takes, of a payoff after which the score is no longer that of the line: one side has gone wrong on the way to it.
    pub(crate) fn confirm(&mut self, counsel: &mut Counsel, care: Care) -> Result<(), EngineError> {
        let is_in_doubt =
            |payoff: &Payoff| payoff.plies > 1 && !self.is_plain() && self.score.standing() != Standing::Won;
        if let Some(payoff) = self.payoff.filter(is_in_doubt)
            && !self.holds_after(counsel, payoff.plies, care)?
        {
            let counted = match self.line.setup().filter(|_| payoff.paid != Gain::NOTHING) {
                Some(setup) => Counted::Before(setup.played),
                None => Counted::FromTheMove,
            };
            (self.payoff, self.is_sound) = (Payoff::by(&self.line, counted, 0), false);
        }
        Ok(())
    }

    /// Whether a search after so many `plies` still finds about the score of the line.
    pub(crate) fn holds_after(
        &self,
        counsel: &mut Counsel,
        plies: usize,
        care: Care,
    ) -> Result<bool, EngineError> {
        let reached = counsel.score_after(&self.line.truncated(plies), care)?;
        Ok(reached.rank().abs_diff(self.score.rank()) <= DRIFT)
    }

    /// Whether it mates, or wins something worthwhile by its second move or by checks and captures alone.
    pub(crate) fn is_plain(&self) -> bool {
        self.payoff.is_some_and(|Payoff { plies, gain, is_exact, .. }| {
            gain.is_mate()
                || (gain.is_worthwhile() && is_exact && (plies <= 3 || is_violent(&self.line, plies)))
        })
    }

    pub(crate) fn is_drawn(&self) -> bool {
        self.score.rank().abs() <= DRAWN
    }

    /// Whether its gain takes three moves or more, and leaves the defender a free choice on the way.
    pub(crate) fn is_long(&self) -> bool {
        let line = Analysis::new(&self.line);
        self.payoff.is_some_and(|it| it.plies > 3 && (1..it.plies).step_by(2).any(|ply| is_free(&line, ply)))
    }

    /// Where the best man that it wins stands after its first move.
    pub(crate) fn victim(&self) -> Option<Square> {
        self.payoff?.victim(&self.line)
    }

    /// What it wins, in pawns.
    pub(crate) fn gain(&self) -> i32 {
        self.payoff.map_or(0, |payoff| payoff.gain.pawns())
    }
}

/// A move, and what comes of it.
#[derive(Clone)]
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
        Play::followed(counsel, start, variation, Care::USUAL)
    }

    pub(crate) fn followed(
        counsel: &mut Counsel,
        start: &Line,
        variation: &Variation,
        care: Care,
    ) -> Result<Play, EngineError> {
        let nonsense = |cause: String| EngineError::Nonsense(cause);
        let (&first, rest) =
            variation.moves.split_first().ok_or_else(|| nonsense("it gave no move".to_owned()))?;
        let mut line = start.clone();
        line.push(first).map_err(|error| nonsense(error.to_string()))?;
        let replies = counsel.follow(&line.branch(1), rest, care)?;
        Ok(Play::along(line.continued(replies.steps().map(|step| step.played)), replies, variation.score))
    }

    /// The first move of `line`, whose other moves are the `replies`.
    fn along(line: Line, replies: Line, score: Score) -> Play {
        let first = line.step(0).played;
        let lost = Payoff::of(&replies, -score, Counted::Before(first));
        // What is won first and then lost with interest was not won.
        let won = Payoff::of(&line, score, Counted::FromTheMove).filter(|_| lost.is_none());
        Play {
            first,
            ours: Course { line, score, payoff: won, is_sound: true },
            theirs: Course { line: replies, score: -score, payoff: lost, is_sound: true },
        }
    }

    /// The same move with other `replies`.
    pub(crate) fn answered_by(&self, replies: impl Iterator<Item = Move>) -> Play {
        let replies = self.theirs.line.truncated(0).continued(replies);
        let line = self.ours.line.truncated(1).continued(replies.steps().map(|step| step.played));
        Play::along(line, replies, self.score())
    }

    /// The same move, refuted by simply taking what it leaves to be taken, if that wins as much at once as its own reply is seen
    /// to win and scores about as well. The move gives up the chances that it has `lost`.
    pub(crate) fn plainly_refuted(
        &self,
        counsel: &mut Counsel,
        lost: f64,
    ) -> Result<Option<Variation>, EngineError> {
        let (start, Course { score, payoff, .. }) = (self.theirs.line.branch(0), &self.theirs);
        let to_beat = payoff.map_or(0, |payoff| payoff.gain.pawns() - i32::from(payoff.plies > 1));
        let is_another =
            |capture: &Move| self.theirs.line.get(0).is_some_and(|reply| reply.played != *capture);
        let capture = plain_capture(start.end(), spoils(self.first) + to_beat + 1).filter(is_another);
        let Some(capture) = capture.filter(|_| !matches!(score, Score::Mates(_))) else { return Ok(None) };
        let wins_a_piece = spoils(capture) > 1;
        let unpunished = if payoff.is_none() && wins_a_piece { UNPUNISHED.1 } else { UNPUNISHED.0 };
        let rest = counsel.if_as_good(&start, capture, *score, AS_GOOD.max(lost * unpunished))?;
        Ok(rest.map(|rest| Variation::new(self.score(), rest.preceded_by(self.first).moves)))
    }

    /// Whether the move is forcing, or either side is seen to win something after it. If not, a closer search seldom finds a point.
    pub(crate) fn presses(&self) -> bool {
        is_pressing(&Analysis::new(&self.ours.line), 0) || self.ours.payoff.or(self.theirs.payoff).is_some()
    }

    /// The draw that the move itself brings about.
    pub(crate) fn draw(&self) -> Option<Draw> {
        Draw::at(&self.ours.line, 1)
    }

    /// Whether the move takes a man that has just taken.
    pub(crate) fn takes_back(&self) -> bool {
        let setup = self.ours.line.setup();
        setup.is_some_and(|setup| setup.played.is_capture() && setup.played.to() == self.first.to())
    }

    /// The centipawns by which it scores less than `best`.
    pub(crate) fn short_of(&self, best: &Play) -> i64 {
        best.score().rank() - self.score().rank()
    }

    pub(crate) fn score(&self) -> Score {
        self.ours.score
    }
}
