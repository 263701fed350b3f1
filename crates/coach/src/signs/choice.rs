//! Which signs are told: those that account for most of the difference in the scores.
//!
//! That difference has two parts. Any other move would have lost the lead of the better one over its runner-up, so that part
//! is what was missed. The rest is the move's own doing.

use shakmaty::Role;
use tactica::Gain;
use tactica_analysis::{Analysis, WORTHWHILE};
use tactica_engine::EngineError;

use super::upshot::Upshot;
use super::{A_WEIGHTY_SIGN, Contrast, DECISIVE, MORE_THAN_POSITION, Sign, comes_out_with};
use crate::counsel::Counsel;
use crate::trumps::{self, MET, Trump};

/// A sign is told only if it accounts for one part in so many of the difference.
const LEAST_PART: i64 = 4;

/// A second sign is told where the first leaves so many centipawns unexplained, and it accounts for as many.
const A_SECOND: i64 = 70;

/// Beside a piece that is lost or missed, it must be worth so many.
const BESIDE_A_PIECE: i64 = 250;

/// A sign counts for so many centipawns less with each ply that it takes to show, as the line grows less sure.
const A_PLY: i64 = 8;

/// A pawn that has been counted is surer than a sign, by so many centipawns.
const COUNTED: i64 = 30;

/// A sign counts for so many centipawns more for each pawn, up to two, that best play makes of it.
const FRUITFUL: i64 = 60;

/// Every sign of a contrast.
pub(crate) struct Survey<'a> {
    contrast: &'a Contrast<'a>,
    signs: Vec<Sign>,
    /// The centipawns by which the better move leads every other, if that is known.
    lead: Option<i64>,
    upshot: Option<Upshot>,
}

impl Contrast<'_> {
    /// Only an error that `is_serious` is worth the searches for threats and for the runner-up.
    pub(crate) fn survey(&self, counsel: &mut Counsel, is_serious: bool) -> Result<Survey<'_>, EngineError> {
        let (mut signs, mut lead, mut upshot) = (self.of_material(), None, None);
        signs.extend(self.of_position());
        if is_serious && signs.iter().all(|sign| sign.worth < DECISIVE) {
            for is_missed in [false, true] {
                let (check, other) = self.preparation(counsel, is_missed)?;
                // A threat to the king says more than whatever else the move attacks, and any other says less.
                signs = check.into_iter().chain(signs).chain(other).collect();
            }
            lead = self.lead(counsel)?;
        }
        if is_serious && signs.iter().all(|sign| sign.worth < DECISIVE || sign.gain.is_none()) {
            upshot = self.upshot(counsel)?;
        }
        Ok(Survey { contrast: self, signs, lead, upshot })
    }

    /// A runner-up that wins material too is only another way to the same chance, and shows nothing.
    fn lead(&self, counsel: &mut Counsel) -> Result<Option<i64>, EngineError> {
        let start = self.better.branch(0);
        let Some(other) = counsel.runner_up(&start, self.best.first)? else { return Ok(None) };
        if other.moves[0] == self.played.first {
            return Ok(Some(self.apart));
        }
        let lead = (self.best.score().rank() - other.score.rank()).clamp(0, self.apart);
        let wins_too = self.best.ours.gain() > 0
            && comes_out_with(&start.continued(other.moves)).is_some_and(|gain| gain.pawns() > 0);
        Ok(if wins_too { None } else { Some(lead) })
    }

    /// A pawn traps a piece, so that no guard helps, and the scores show more than the pawn with which its loss is put off.
    fn piece_trapped(&self) -> Option<Sign> {
        let line = &self.played.theirs.line;
        if line.get(0)?.role != Role::Pawn || self.apart <= self.worth_of(1) {
            return None;
        }
        let told = trumps::trap(&Analysis::new(line))?;
        Some(self.of_a_trump(Trump { worth: DECISIVE, ply: 0, told }, line, false))
    }

    /// Whether a sign accounts for most of the difference.
    fn is_explained_by(&self, sign: &Sign) -> bool {
        4 * sign.worth >= 3 * self.apart
    }

    /// Whether one that needs no search does.
    pub(crate) fn is_explained(&self) -> bool {
        self.of_material().iter().chain(&self.of_position()).any(|sign| self.is_explained_by(sign))
    }

    /// What the better move would have done if it `is_missed`, or else what the reply does, where that is worth a word even
    /// beside a piece.
    pub(crate) fn weighty(&self, is_missed: bool) -> Option<Sign> {
        let (played, best) = (self.played, self.best);
        let [course, other] =
            if is_missed { [&best.ours, &played.ours] } else { [&played.theirs, &best.theirs] };
        let mut signs = self.trumps(course, other, is_missed).into_iter();
        signs.find(|sign| sign.point == 0 && sign.worth >= BESIDE_A_PIECE)
    }
}

impl Survey<'_> {
    /// The most that a sign in the better line can account for, or one in the refutation. The better move may be the only
    /// one that stops the refutation, so that keeps over half whatever the lead.
    fn part(&self, is_missed: bool) -> i64 {
        let apart = self.contrast.apart;
        match (self.lead, is_missed) {
            (None, _) => apart,
            (Some(lead), true) => lead.max(apart / 3),
            (Some(lead), false) => (apart - lead).max(apart * 3 / 5),
        }
    }

    /// What a sign accounts for.
    fn share(&self, sign: &Sign) -> i64 {
        let is_whole = sign.worth >= DECISIVE || sign.gain.is_some_and(Gain::is_worthwhile);
        sign.worth.min(if is_whole { self.contrast.apart } else { self.part(sign.is_missed) })
    }

    /// How much it deserves to be told.
    fn weight(&self, sign: &Sign) -> i64 {
        let doubt = if sign.worth >= DECISIVE { 0 } else { A_PLY * sign.point as i64 };
        let sureness = if sign.gain.is_some() || sign.worth >= DECISIVE { COUNTED - doubt } else { -doubt };
        let leads_to = |upshot: &Upshot| upshot.is_missed == sign.is_missed && sign.point < upshot.plies;
        let fruit = self
            .upshot
            .filter(leads_to)
            .map_or(0, |it| FRUITFUL * i64::from(it.gain.pawns().min(WORTHWHILE)));
        self.share(sign) + concreteness(sign.worth) + sureness + fruit
    }

    /// What a pawn accounts for that is lost, or `is_missed`.
    fn of_a_pawn(&self, is_missed: bool) -> i64 {
        self.contrast.worth_of(1).min(self.part(is_missed))
    }

    /// Takes out the first of the `wanted` signs that account for most.
    fn take(&mut self, wanted: impl Fn(&Survey, &Sign) -> bool) -> Option<Sign> {
        let wanted = (0..self.signs.len()).rev().filter(|&index| wanted(self, &self.signs[index]));
        let index = wanted.max_by_key(|&index| self.weight(&self.signs[index]))?;
        Some(self.signs.remove(index))
    }

    /// The sign that accounts for most, if any does for a fair part.
    pub(crate) fn chief(&mut self) -> Option<Sign> {
        let chief = self.take(|survey, sign| sign.worth * LEAST_PART >= survey.contrast.apart);
        match self.upshot {
            Some(upshot) => self.contrast.with_upshot(chief, upshot),
            None => chief,
        }
    }

    /// The sign that is told in place of a pawn that is lost or `is_missed`. More material is at stake, a pawn of ours is kept
    /// from queening, a piece is trapped, or the other line accounts for more.
    pub(crate) fn instead(&mut self, is_missed: bool) -> Option<Sign> {
        let contrast = self.contrast;
        contrast
            .blocked_pawn()
            .or_else(|| self.take(|survey, sign| survey.outweighs_a_pawn(sign, is_missed)))
            .or_else(|| if is_missed { None } else { contrast.piece_trapped() })
    }

    /// Whether a sign says more than the pawn that is lost or `is_missed`.
    fn outweighs_a_pawn(&self, sign: &Sign, is_missed: bool) -> bool {
        if sign.gain.is_some_and(Gain::is_worthwhile) {
            return self.share(sign) >= self.contrast.worth_of(WORTHWHILE);
        }
        let is_known = self.lead.is_some() || self.contrast.is_explained_by(sign);
        let pawn = self.of_a_pawn(is_missed) + concreteness(self.contrast.worth_of(1)) + COUNTED;
        sign.is_missed != is_missed && is_known && self.weight(sign) > pawn
    }

    /// What else there is to tell, where the `first` sign leaves much unexplained. With none, a pawn has been told that
    /// `is_missed` or lost, and then the same line may show more than its capture.
    pub(crate) fn second(&mut self, first: Option<&Sign>, is_missed: bool) -> Option<Sign> {
        if first.is_some_and(|first| first.worth >= DECISIVE && first.gain.is_none()) {
            return None;
        }
        let apart = self.contrast.apart;
        let rest = apart - first.map_or(self.of_a_pawn(is_missed), |first| self.share(first));
        let is_a_lost_pawn =
            !is_missed && first.is_none_or(|first| first.gain.is_some_and(|gain| gain.pawns() == 1));
        self.take(|survey, sign| {
            let is_apt = if sign.is_missed != is_missed {
                let is_plain = sign.gain.is_some() || sign.point == 0 && sign.worth > MET;
                is_plain && survey.share(sign).min(rest.max(apart / 3)) >= A_SECOND
            } else {
                let reply = survey.contrast.played.theirs.line.get(sign.point);
                let is_more =
                    sign.gain.is_none() && reply.is_some_and(|reply| !reply.is_capture() || sign.point > 0);
                is_a_lost_pawn && is_more && sign.worth >= A_WEIGHTY_SIGN && rest >= A_SECOND
            };
            is_apt && !sign.also.is_empty()
        })
    }
}

/// Of two signs that account for as much, the one that could account for more is the more concrete.
fn concreteness(worth: i64) -> i64 {
    worth.min(MORE_THAN_POSITION) / 3
}
