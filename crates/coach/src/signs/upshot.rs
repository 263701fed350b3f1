//! The material that best play comes out with in the end, though no short line forces it. A sign says how the trouble
//! starts, and this says what comes of it.

use tactica::prelude::sentences;
use tactica::{Gain, Line, Message, Sentence};
use tactica_analysis::Analysis;
use tactica_engine::EngineError;

use super::toll::{self, Toll, counts, of_the_opponent};
use super::{Contrast, Sign};
use crate::counsel::{Care, Counsel};
use crate::forced::is_pressing;

sentences! {
    CostsInTheEnd => "In best play it costs {gain}: {line}.",
    WinsInTheEnd => "In best play that wins {gain}: {line}.",
    CostsAsWell => "That costs {gain} as well.",
    WinsAsWell => "That wins {gain} as well.",
    OnlyMisses => "{move} misses {better}, which wins {gain} in best play: {line}.",
}

pub(super) const SENTENCES: &[Sentence] = Say::ALL;

/// The most plies that a reader will follow to count a gain, and to count one pawn.
const LONGEST: usize = 10;
const LONGEST_FOR_A_PAWN: usize = 7;

/// The centipawns by which the scores must differ for each pawn of it.
const BORNE_OUT: i64 = 55;

/// What the refutation comes out with, or the better line if it `is_missed`.
#[derive(Clone, Copy)]
pub(super) struct Upshot {
    pub(super) is_missed: bool,
    pub(super) plies: usize,
    pub(super) gain: Gain,
}

impl Contrast<'_> {
    /// The greater of the two, if the scores bear it out and a search at its end finds no fault with the line.
    pub(super) fn upshot(&self, counsel: &mut Counsel) -> Result<Option<Upshot>, EngineError> {
        let Some(upshot) = self.counted() else { return Ok(None) };
        let course = if upshot.is_missed { &self.best.ours } else { &self.played.theirs };
        Ok(if course.holds_after(counsel, upshot.plies, Care::CLOSE)? { Some(upshot) } else { None })
    }

    fn counted(&self) -> Option<Upshot> {
        // A man that has just been taken is only won back, and a recapture of it makes up for no later loss.
        let owed = self.better.setup().map_or(Gain::NOTHING, |setup| Gain::of(setup.played));
        let is_even = self.played.takes_back() && Gain::of(self.played.first).pawns() == owed.pawns();
        let net = |line: &Line, owed: Gain| -> Vec<_> {
            counts(line).into_iter().map(|toll| Toll { gain: toll.gain + -owed, ..toll }).collect()
        };
        let upshot = |is_missed: bool, owed: Gain| {
            let [own, better] = [self.line, self.better].map(|line| net(line, owed));
            let (Toll { plies, gain }, otherwise) = match is_missed {
                true => (lasting(self.better, &better)?, own.last()?.gain),
                false => (lasting(&self.played.theirs.line, &of_the_opponent(&own))?, -better.last()?.gain),
            };
            let more = gain.pawns() - otherwise.pawns().max(0);
            let is_borne_out = more > 0 && self.apart >= i64::from(more) * BORNE_OUT;
            if is_borne_out { Some((more, Upshot { is_missed, plies, gain })) } else { None }
        };
        let both = [upshot(false, if is_even { owed } else { Gain::NOTHING }), upshot(true, owed)];
        both.into_iter().flatten().max_by_key(|&(more, _)| more).map(|(_, upshot)| upshot)
    }

    /// A `sign` in the same line with its `upshot`, or else that alone.
    pub(super) fn with_upshot(&self, sign: Option<Sign>, upshot: Upshot) -> Option<Sign> {
        let Upshot { is_missed, plies, gain } = upshot;
        let line = if is_missed { self.better } else { &self.played.theirs.line };
        let words = self.words(0).gain(gain).line("line", line, plies);
        let Some(mut sign) = sign else {
            let told = if is_missed { words.say(Say::OnlyMisses) } else { words.say(toll::Say::Costs) };
            return Some(Sign { is_missed, ..self.sign(self.worth_of(gain.pawns()), plies + 1, told)? });
        };
        let names_a_victim =
            sign.told.iter().flat_map(Message::arguments).any(|(blank, _)| *blank == "victim");
        let is_told = names_a_victim && plies <= sign.point + 1;
        if sign.is_missed == is_missed && sign.gain.is_none() && !is_told {
            sign.upshot = Some(words.say(match (plies <= sign.point + 1 && sign.point > 0, is_missed) {
                (true, true) => Say::WinsAsWell,
                (true, false) => Say::CostsAsWell,
                (false, true) => Say::WinsInTheEnd,
                (false, false) => Say::CostsInTheEnd,
            }));
            sign.plies = sign.plies.max(plies);
        }
        Some(sign)
    }
}

/// The first of the greatest counts that no later one falls below. Pawns change hands in most long lines, so one
/// alone must fall to a threat at each move after the first.
fn lasting(line: &Line, counts: &[Toll]) -> Option<Toll> {
    let line = Analysis::new(line);
    let lasts = |index: &usize| {
        let Toll { plies, gain } = counts[*index];
        (1..=LONGEST).contains(&plies)
            && gain.promoted().is_none()
            && (gain.is_worthwhile()
                || plies <= LONGEST_FOR_A_PAWN && (2..plies).step_by(2).all(|ply| is_pressing(&line, ply)))
            && counts[*index..].iter().all(|later| later.gain.pawns() >= gain.pawns())
    };
    (0..counts.len()).rev().filter(lasts).map(|index| counts[index]).max_by_key(|toll| toll.gain.pawns())
}
