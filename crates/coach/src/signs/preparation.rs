//! A move that prepares a tactic, as a null move shows.

use shakmaty::Position;
use tactica::prelude::sentences;
use tactica::{Line, Score, Sentence};
use tactica_analysis::{Analysis, WORTHWHILE, spoils};
use tactica_board::position::passed;
use tactica_engine::EngineError;
use tactica_search::PAWN;

use super::{Contrast, MORE_THAN_POSITION, Sign};
use crate::counsel::Counsel;
use crate::forced::{is_free, is_violent};
use crate::payoff::{Counted, Payoff};
use crate::trumps::{self, MET, Trump, first_idea};
use crate::words::blanks;

sentences! {
    Prepares => "{move} threatens {threat}, which would win {gain}.",
    PreparesADevice => "{move} threatens {threat}:",
    PreparesAMate => "{move} threatens {threat}, with mate to follow.",
    PreparesADiscovery => "{move} sets up a discovered check, and threatens {threat}.",
    PreparesABlow => "{move} threatens {threat}, which would win material.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A threat that takes more plies than this is one way among many.
const LONGEST: usize = 5;

/// Nor is a mate in more moves than this what a move threatens.
const LONGEST_MATE: u32 = 6;

/// The threat must be carried out by the solver's move at this ply, or it has been met.
const LATEST: usize = 6;

/// Where something is threatened, a pass costs so many centipawns at the least.
const A_FREE_MOVE: i64 = 50;

/// A threat accounts for no more centipawns than this, which is less than a capture that makes one.
const MOST: i64 = 290;

impl Contrast<'_> {
    /// The reply or the better move, or the move after the exchange that it begins, threatens more than to take a piece.
    /// The first sign is for a threat to the king, and the second for one to win material.
    pub(super) fn preparation(
        &self,
        counsel: &mut Counsel,
        is_missed: bool,
    ) -> Result<(Option<Sign>, Option<Sign>), EngineError> {
        let course = if is_missed { &self.best.ours } else { &self.played.theirs };
        let line = Analysis::new(&course.line);
        let ply = first_idea(&line);
        if line.get(ply).is_none_or(|step| step.is_capture() && line.is_taken(ply)) {
            return Ok((None, None));
        }
        let Some(position) = passed(line.position(ply + 1)) else { return Ok((None, None)) };
        let (threat, score) = counsel.carried_on(Line::new(position))?;
        // With a free move the search may go for a slow attack, where a player would see the plain gain.
        let plain = || {
            let threat = line.threat(ply).filter(|_| score.rank() >= course.score.rank() + A_FREE_MOVE)?;
            self.of_a_threat(&line, &threat.line, score, is_missed)
        };
        let check = self.of_a_check(&line, &threat, score, is_missed);
        Ok((check, self.of_a_threat(&line, &threat, score, is_missed).or_else(plain)))
    }

    /// The sign for a `threat` that begins with a check: one that leads to mate, or a discovered one that wins.
    fn of_a_check(&self, line: &Analysis, threat: &Line, score: Score, is_missed: bool) -> Option<Sign> {
        let (check, ply) = (threat.get(0).filter(|step| step.is_check())?, first_idea(line));
        let course = if is_missed { &self.best.ours } else { &self.played.theirs };
        let is_discovered =
            threat.position(1).checkers().without(check.to).any() && check.from == line.step(ply).to;
        let say = match score {
            _ if is_discovered && score.rank() >= course.score.rank() + MORE_THAN_POSITION => {
                Say::PreparesADiscovery
            }
            Score::Mates(..=LONGEST_MATE) if line.mate_threat(ply).is_none() => Say::PreparesAMate,
            _ => return None,
        };
        let told = blanks().at(line, ply).line("threat", threat, 1).say(say);
        let worth = (course.score.rank() + i64::from(PAWN)).max(MET);
        Some(self.of_a_trump(Trump { worth, ply, told }, line, is_missed))
    }

    /// The sign for a `threat` that follows a pass in the `line`, and leaves that `score`.
    fn of_a_threat(&self, line: &Analysis, threat: &Line, score: Score, is_missed: bool) -> Option<Sign> {
        let (threat, ply) = (Analysis::new(threat), first_idea(line));
        let is_forced = |payoff: &Payoff| !(1..payoff.plies).step_by(2).any(|ply| is_free(&threat, ply));
        let is_a_tactic = |payoff: &Payoff| {
            let is_plain =
                payoff.plies == 1 || spoils(threat.step(0).played) > 1 && threat.exchange(0) >= WORTHWHILE;
            let is_enough = if payoff.gain.is_worthwhile() { !is_plain } else { is_forced(payoff) };
            is_enough && payoff.quoted <= LONGEST && threat.is_forcing(0) && !payoff.gain.is_mate()
        };
        let payoff = Payoff::of(&threat, score, Counted::FromTheMove).filter(is_a_tactic)?;
        let first = threat.step(0);
        let has_a_part = threat.steps().take(payoff.plies).step_by(2).any(|it| it.from == line.step(ply).to);
        if !has_a_part && !line.is_new_threat(ply, first.from, first.to) {
            return None;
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
            None => return None,
        };
        let told = blanks().at(line, ply).line("threat", &threat, plies).gain(payoff.gain).say(say);
        let mut sign = self.of_a_trump(Trump { worth, ply, told }, line, is_missed);
        sign.told.extend(device.clone());
        sign.also.extend(device);
        Some(sign)
    }
}
