//! A move that prepares a tactic, as a null move shows.

use tactica::prelude::sentences;
use tactica::{Line, Sentence, Step};
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_board::position::passed;
use tactica_engine::EngineError;

use super::{Contrast, Sign};
use crate::counsel::Counsel;
use crate::forced::{is_free, is_violent};
use crate::payoff::{Counted, Payoff};
use crate::trumps::{self, MET, Trump, first_idea};
use crate::words::blanks;

sentences! {
    Prepares => "{move} threatens {threat}, which would win {gain}.",
    PreparesADevice => "{move} threatens {threat}:",
    PreparesABlow => "{move} threatens {threat}, which would win material.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A threat that takes more plies than this is one way among many.
const LONGEST: usize = 5;

/// The threat must be carried out by the solver's move at this ply, or it has been met.
const LATEST: usize = 6;

/// A threat accounts for no more centipawns than this, which is less than a capture that makes one.
const MOST: i64 = 290;

impl Contrast<'_> {
    /// The reply or the better move, or the move after the exchange that it begins, threatens more than to take a piece.
    pub(super) fn preparation(
        &self,
        counsel: &mut Counsel,
        is_missed: bool,
    ) -> Result<Option<Sign>, EngineError> {
        let line = Analysis::new(if is_missed { self.better } else { &self.played.theirs.line });
        let ply = first_idea(&line);
        let is_a_trade = |step: &&Step| step.is_capture() && line.is_taken(ply);
        let step = line.get(ply).filter(|step| !is_a_trade(step));
        let Some((step, position)) = step.and_then(|step| Some((step, passed(line.position(ply + 1))?)))
        else {
            return Ok(None);
        };
        let (threat, score) = counsel.carried_on(Line::new(position))?;
        let threat = Analysis::new(&threat);
        let is_forced = |payoff: &Payoff| !(1..payoff.plies).step_by(2).any(|ply| is_free(&threat, ply));
        let is_a_tactic = |payoff: &Payoff| {
            let is_enough = if payoff.gain.is_worthwhile() {
                payoff.plies > 1 && threat.exchange(0) < WORTHWHILE
            } else {
                is_forced(payoff)
            };
            is_enough && payoff.quoted <= LONGEST && threat.is_forcing(0) && !payoff.gain.is_mate()
        };
        let Some(payoff) = Payoff::of(&threat, score, Counted::FromTheMove).filter(is_a_tactic) else {
            return Ok(None);
        };
        let first = threat.step(0);
        let has_a_part = threat.steps().take(payoff.plies).step_by(2).any(|it| it.from == step.to);
        if !has_a_part && !line.is_new_threat(ply, first.from, first.to) {
            return Ok(None);
        }
        let mut later = line.steps().skip(ply).take(LATEST + 1).step_by(2).skip(1);
        let is_carried_out = later.any(|step| step.played == first.played);
        let worth = if is_carried_out { self.worth_of(payoff.gain.pawns()).min(MOST) } else { MET };
        // Where the defender has a choice, the rest of the line is one way among many, and the first move must speak for itself.
        let device = if first.is_capture() || ply > 0 { None } else { trumps::device(&threat) };
        let (say, plies) = match &device {
            Some(_) => (Say::PreparesADevice, 1),
            None if is_violent(&threat, payoff.quoted) => (Say::Prepares, payoff.quoted),
            None if is_violent(&threat, 1) => (Say::PreparesABlow, 1),
            None => return Ok(None),
        };
        let told = blanks().at(&line, ply).line("threat", &threat, plies).gain(payoff.gain).say(say);
        let mut sign = self.of_a_trump(Trump { worth, ply, told }, &line, is_missed);
        sign.told.extend(device.clone());
        sign.also.extend(device);
        Ok(Some(sign))
    }
}
