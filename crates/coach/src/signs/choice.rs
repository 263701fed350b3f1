//! Which sign is told: the one that accounts for most of the difference in the scores.

use tactica::prelude::sentences;
use tactica::{Gain, Message, Sentence};
use tactica_analysis::WORTHWHILE;
use tactica_engine::EngineError;

use super::{Contrast, DECISIVE, Sign};
use crate::counsel::Counsel;
use crate::words::blanks;

sentences! {
    AlsoAllows => "It also allows {line}:",
    AlsoMisses => "It also misses {line}:",
    AlsoAllowsAReply => "It also allows a strong reply:",
    AlsoMissesAMove => "It also misses a strong move:",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// A sign is told only if it accounts for one part in so many of the difference.
const LEAST_PART: i64 = 4;

/// Where a pawn leaves so many centipawns unexplained, a sign is told beside it that is worth the second figure or more.
const A_SECOND: i64 = 100;
const A_WEIGHTY_SIGN: i64 = 180;

/// A sign counts for so many centipawns less with each ply that it takes to show, as the line grows less sure.
const A_PLY: i64 = 8;

impl Contrast<'_> {
    /// The sign that accounts for most, if any does for a fair part. Only an error that `is_serious` is worth more searches.
    pub(crate) fn chief(&self, counsel: &mut Counsel, is_serious: bool) -> Result<Option<Sign>, EngineError> {
        let mut signs = self.of_material();
        signs.extend(self.of_position());
        if is_serious && signs.iter().all(|sign| sign.worth < self.apart) {
            signs.extend(self.preparation(counsel, false)?);
            signs.extend(self.preparation(counsel, true)?);
        }
        // Where other moves do as well as the better one, the fault is the move's own, and a merit of that one counts for half.
        let is_a_merit = |sign: &Sign| sign.is_missed && sign.gain.is_none() && sign.worth < DECISIVE;
        if is_serious
            && signs.iter().any(is_a_merit)
            && !counsel.stands_alone(&self.better.branch(0), self.best.first)?
        {
            signs
                .iter_mut()
                .filter(|sign| is_a_merit(sign))
                .for_each(|sign| sign.worth = sign.worth.min(self.apart) / 2);
        }
        Ok(weightiest(signs, self.apart).filter(|sign| sign.worth * LEAST_PART >= self.apart))
    }

    /// Whether a sign that needs no search accounts for most of the difference.
    pub(crate) fn is_explained(&self) -> bool {
        self.of_material().iter().chain(&self.of_position()).any(|sign| self.is_most(sign))
    }

    fn is_most(&self, sign: &Sign) -> bool {
        4 * sign.worth >= 3 * self.apart
    }

    /// The sign that is told in place of a pawn that is lost or `is_missed`. More material is at stake, a pawn of ours is kept
    /// from queening, or the other line accounts for most of a difference that is far more than a pawn.
    pub(crate) fn instead(&self, is_missed: bool) -> Option<Sign> {
        let least = self.worth_of(WORTHWHILE);
        let mut signs = self.of_material();
        signs
            .retain(|sign| sign.gain.is_some_and(Gain::is_worthwhile) && sign.worth.min(self.apart) >= least);
        let outweighs = |sign: &Sign| sign.is_missed != is_missed && self.is_most(sign);
        if self.apart >= 2 * least {
            signs.extend(self.of_position().into_iter().filter(outweighs));
        }
        self.blocked_pawn().or_else(|| weightiest(signs, self.apart))
    }

    /// What else is wrong with a move that loses or misses a pawn, if the scores differ by far more.
    pub(crate) fn besides(&self, is_missed: bool, has_an_idea: bool) -> Vec<Message> {
        let rest = self.apart - self.worth_of(1);
        let mut signs = if rest >= A_SECOND { self.of_position() } else { Vec::new() };
        // The first move of the line that takes the pawn is told already, and so is the rest if that has an idea.
        signs.retain(|sign| {
            sign.worth >= A_WEIGHTY_SIGN && (sign.is_missed != is_missed || sign.point > 0 && !has_an_idea)
        });
        let Some(Sign { mut told, is_missed, point, .. }) = weightiest(signs, rest) else {
            return Vec::new();
        };
        if told.len() > 1 && point == 0 {
            told[0] = blanks().say(if is_missed { Say::AlsoMissesAMove } else { Say::AlsoAllowsAReply });
        } else if told.len() > 1 {
            let (say, line) = if is_missed {
                (Say::AlsoMisses, self.better)
            } else {
                (Say::AlsoAllows, &self.played.theirs.line)
            };
            told[0] = blanks().line("line", line, point + 1).say(say);
        }
        told
    }
}

/// The first of the signs that account for most of so many centipawns.
fn weightiest(signs: Vec<Sign>, apart: i64) -> Option<Sign> {
    signs.into_iter().rev().max_by_key(|sign| {
        sign.worth.min(apart) - if sign.gain.is_some() { 0 } else { A_PLY * sign.point as i64 }
    })
}
