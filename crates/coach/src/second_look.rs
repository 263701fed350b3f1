//! A second look at an error that nothing explains, or whose reason rests on a line that the defender could leave.

use tactica::Line;
use tactica_engine::EngineError;
use tactica_record::Reason;

use crate::counsel::{Care, Counsel};
use crate::defences;
use crate::play::Play;
use crate::reason::{compare, confirmed};
use crate::signs::{Contrast, MORE_THAN_POSITION};
use crate::weighing::Weighed;

/// The move that was played and the best one, and what mate and material show against the first.
pub(crate) struct SecondLook<'a> {
    pub(crate) played: &'a mut Play,
    pub(crate) best: &'a mut Play,
    pub(crate) reason: Option<Reason>,
}

impl SecondLook<'_> {
    /// The reason that stands after it.
    pub(crate) fn take(
        mut self,
        counsel: &mut Counsel,
        start: &Line,
        weighed: &Weighed,
    ) -> Result<Option<Reason>, EngineError> {
        // 1. The refutation may lie beyond the search, and then the point of the better move. So may a better defence to either.
        for (is_missed, variation) in [(false, &weighed.played), (true, &weighed.best)] {
            if self.is_in_doubt(is_missed)
                && let Some(deeper) = counsel.deeper(start, variation)?
            {
                let play = Play::followed(counsel, start, &deeper, Care::DEEP)?;
                self.revise(counsel, is_missed, play)?;
            }
        }

        // 2. Material is named as the cheapest defence leaves it.
        let (is_missed, play, course) = match self.reason {
            Some(Reason::LosesMaterial) => (false, &self.played, &self.played.theirs),
            Some(Reason::MissesGain) => (true, &self.best, &self.best.ours),
            _ => return Ok(self.reason),
        };
        if let Some(line) = defences::cheapest(counsel, course)? {
            let play = play.answered_by(line.steps().skip(usize::from(is_missed)).map(|step| step.played));
            self.revise(counsel, is_missed, play)?;
        }
        Ok(self.reason)
    }

    fn is_in_doubt(&self, is_missed: bool) -> bool {
        match self.reason {
            None if is_missed && !self.best.presses() => false,
            None => !Contrast::new(self.played, self.best).is_explained(),
            Some(Reason::LosesMaterial) => !is_missed && self.played.theirs.is_long(),
            Some(Reason::MissesGain) => is_missed && self.best.ours.is_long(),
            Some(_) => false,
        }
    }

    /// Goes by another line for the move, or for the better one. Where the scores say that material is at stake and the new
    /// line shows none, it only puts the loss off, and the old one stands.
    fn revise(&mut self, counsel: &mut Counsel, is_missed: bool, play: Play) -> Result<(), EngineError> {
        let old = (self.played.clone(), self.best.clone());
        *(if is_missed { &mut *self.best } else { &mut *self.played }) = play;
        compare(self.played, self.best);
        let reason = confirmed(counsel, self.played, self.best, Care::CLOSE)?;
        if self.reason.is_some()
            && reason != self.reason
            && self.played.short_of(self.best) >= MORE_THAN_POSITION
        {
            (*self.played, *self.best) = old;
        } else {
            self.reason = reason;
        }
        Ok(())
    }
}
