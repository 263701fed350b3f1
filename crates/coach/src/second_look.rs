//! A second look at an error that nothing explains, or whose reason rests on a line that the defender could leave.

use shakmaty::Role;
use tactica::Line;
use tactica_engine::EngineError;
use tactica_record::Reason;

use crate::counsel::{Care, Counsel};
use crate::defences;
use crate::play::{Course, Play};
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
            if !self.is_in_doubt(is_missed) {
                continue;
            }
            let is_deep = weighed.is_deep[usize::from(is_missed)];
            let deeper = if is_deep { Some(variation.clone()) } else { counsel.deeper(start, variation)? };
            if let Some(deeper) = deeper {
                let play = Play::followed(counsel, start, &deeper, Care::DEEP)?;
                self.revise(counsel, is_missed, play)?;
            }
        }

        // 2. A line that does without the natural defence shows nothing, if that is as good.
        for is_missed in [false, true] {
            if self.reason.is_none_or(|reason| reason.is_a_miss() == is_missed) {
                self.defend(counsel, is_missed, defences::natural)?;
            }
        }

        // 3. Material is named as the cheapest defence leaves it.
        if let Some(reason @ (Reason::LosesMaterial | Reason::MissesGain)) = self.reason {
            self.defend(counsel, reason.is_a_miss(), defences::cheapest)?;
        }

        // 4. A refutation that shows nothing may have left an exchange unfinished.
        if self.reason.is_none() && self.is_in_doubt(false) {
            self.defend(counsel, false, defences::taken_back)?;
        }
        Ok(self.reason)
    }

    /// Goes by another `defence` to the better move or to the refutation, if there is one.
    fn defend(
        &mut self,
        counsel: &mut Counsel,
        is_missed: bool,
        defence: fn(&mut Counsel, &Course) -> Result<Option<Line>, EngineError>,
    ) -> Result<(), EngineError> {
        let (play, course) =
            if is_missed { (&self.best, &self.best.ours) } else { (&self.played, &self.played.theirs) };
        let Some(line) = defence(counsel, course)? else { return Ok(()) };
        let play = play.answered_by(line.steps().skip(usize::from(is_missed)).map(|step| step.played));
        self.revise(counsel, is_missed, play)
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
    /// line shows none or a mere pawn, it only puts the loss off, and the old one stands.
    fn revise(&mut self, counsel: &mut Counsel, is_missed: bool, play: Play) -> Result<(), EngineError> {
        let old = (self.played.clone(), self.best.clone());
        *(if is_missed { &mut *self.best } else { &mut *self.played }) = play;
        compare(self.played, self.best);
        let reason = confirmed(counsel, self.played, self.best, Care::CLOSE)?;
        let is_a_piece = |played: &Play, best: &Play| {
            let payoff = if is_missed { best.ours.payoff } else { played.theirs.payoff };
            // Two pieces for a rook count for only a pawn.
            payoff.is_some_and(|it| it.gain.is_worthwhile() || it.gain.won().get(1) > Some(&Role::Pawn))
        };
        let shows_less = self.reason.is_some() && reason != self.reason
            || is_a_piece(&old.0, &old.1) && !is_a_piece(self.played, self.best) && reason == self.reason;
        if shows_less && self.played.short_of(self.best) >= MORE_THAN_POSITION {
            (*self.played, *self.best) = old;
        } else {
            self.reason = reason;
        }
        Ok(())
    }
}
