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

/// A threat that takes more plies than this is one way among many.
const LONGEST: usize = 5;

/// The threat must be carried out by the solver's move at this ply, or it has been met.
const LATEST: usize = 6;

/// What a threat that has been met accounts for, in centipawns.
const MET: i64 = 100;

impl Contrast<'_> {
    /// The reply, or the better move, threatens more than a plain capture.
    pub(super) fn preparation(
        &self,
        counsel: &mut Counsel,
        is_missed: bool,
    ) -> Result<Option<Sign>, EngineError> {
        let line = if is_missed { self.better } else { &self.played.theirs.line };
        let Some(position) = line.get(2).and_then(|_| passed(line.position(1))) else { return Ok(None) };
        let (threat, score) = counsel.carried_on(Line::new(position))?;
        let threat = Analysis::new(&threat);
        let is_a_tactic = |&Payoff { quoted, plies, gain, .. }: &Payoff| {
            let is_forced = || !(1..plies).step_by(2).any(|ply| is_free(&threat, ply));
            plies > 1
                && quoted <= LONGEST
                && threat.is_forcing(0)
                && !gain.is_mate()
                && (gain.is_worthwhile() || is_forced())
        };
        let Some(payoff) = Payoff::of(&threat, score, Counted::FromTheMove).filter(is_a_tactic) else {
            return Ok(None);
        };
        let mut later = line.steps().take(LATEST + 1).step_by(2).skip(1);
        let is_carried_out = later.any(|step| step.played == threat.step(0).played);
        let worth = if is_carried_out { self.worth_of(payoff.gain.pawns()) } else { MET };
        let words =
            self.words(0).line("first", line, 1).line("threat", &threat, payoff.quoted).gain(payoff.gain);
        let trump = Trump { worth, ply: 0, told: words.say(Say::Prepares) };
        Ok(Some(self.of_a_trump(trump, line, is_missed)))
    }
}
