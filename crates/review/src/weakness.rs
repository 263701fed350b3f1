//! Which motifs cost a player most.

use tactica::{Score, Theme};
use tactica_record::Moment;

use crate::swing::DECIDED;

/// What a lapse weighs for having happened, in points. It is the least that a moment costs, unless it is a mate
/// passed over in a game that stayed won.
const RECURRENCE: f64 = 0.15;

/// A motif that a player misses or allows. [`Tally::weaknesses`](crate::Tally::weaknesses) ranks them.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Weakness {
    /// The motif.
    pub theme: &'static Theme,
    /// How often the player missed or spoilt it. Another move that did as well is no lapse.
    pub missed: u64,
    /// How often the player allowed it in a game that was not lost already.
    pub allowed: u64,
    /// The expected points that those lapses gave away, a win being 1. A moment without scores adds nothing.
    pub cost: f64,
}

impl Weakness {
    /// How much it matters: its cost, and 0.15 for each time that it came up.
    pub fn weight(&self) -> f64 {
        self.cost + RECURRENCE * (self.missed + self.allowed) as f64
    }
}

/// What a moment cost the player under review in expected points, if it was a lapse of theirs.
pub(crate) fn lapse(moment: &Moment, is_allowed: bool) -> Option<f64> {
    let chances = |score| Score::from(score).chances();
    let Some(scores) = moment.scores else { return (is_allowed || moment.is_own_miss()).then_some(0.0) };
    let (is_lapse, otherwise) = match &moment.spoilt {
        _ if is_allowed => (chances(scores.before) < DECIDED, scores.before),
        Some(spoilt) => (true, spoilt.score),
        None => (moment.is_own_miss(), scores.played),
    };
    // Chances run from −1 to 1, and points from 0 to 1.
    is_lapse.then(|| (chances(scores.best) - chances(otherwise)).max(0.0) / 2.0)
}
