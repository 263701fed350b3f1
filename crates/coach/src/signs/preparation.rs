//! A move that prepares a tactic, as a null move shows.

use tactica::prelude::sentences;
use tactica::{Line, Sentence};
use tactica_analysis::Analysis;
use tactica_board::position::passed;
use tactica_engine::EngineError;

use super::{Contrast, Sign};
use crate::counsel::Counsel;
use crate::forced::is_free;
use crate::payoff::{Counted, Payoff};
use crate::trumps::Trump;

sentences! {
    Prepares => "{first} threatens {threat}, which would win {gain}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The threat must be carried out by the solver's move at this ply, or it has simply been met.
const LATEST: usize = 6;

impl Contrast<'_> {
    /// The reply, or the better move, threatens more than a plain capture, and best play goes on with that threat's first move.
    pub(super) fn preparation(
        &self,
        counsel: &mut Counsel,
        is_missed: bool,
    ) -> Result<Option<Sign>, EngineError> {
        let line = if is_missed { self.better } else { &self.played.theirs.line };
        let Some(position) = line.get(2).and_then(|_| passed(line.position(1))) else { return Ok(None) };
        let (threat, score) = counsel.carried_on(Line::new(position))?;
        let threat = Analysis::new(&threat);
        let is_carried_out = |payoff: &Payoff| {
            let mut later = line.steps().take(LATEST + 1).step_by(2).skip(1);
            let is_forced = || !(1..payoff.plies).step_by(2).any(|ply| is_free(&threat, ply));
            let is_a_tactic =
                payoff.plies > 1 && threat.is_forcing(0) && (payoff.gain.is_worthwhile() || is_forced());
            is_a_tactic && !payoff.gain.is_mate() && later.any(|step| step.played == threat.step(0).played)
        };
        let Some(payoff) = Payoff::of(&threat, score, Counted::FromTheMove).filter(is_carried_out) else {
            return Ok(None);
        };
        let words =
            self.words(0).line("first", line, 1).line("threat", &threat, payoff.quoted).gain(payoff.gain);
        let trump =
            Trump { worth: self.worth_of(payoff.gain.pawns()), ply: 0, told: words.say(Say::Prepares) };
        Ok(Some(self.of_a_trump(trump, line, is_missed)))
    }
}
