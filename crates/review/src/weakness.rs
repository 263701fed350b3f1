//! Which motifs cost a player most.

use tactica::{Score, Theme};
use tactica_record::StoredMoment;

/// What a lapse weighs for having happened, in points. It is the least that a blunder costs.
const RECURRENCE: f64 = 0.15;

/// A motif that a player misses or allows. [`Tally::weaknesses`](crate::Tally::weaknesses) ranks them.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Weakness {
    /// The motif.
    pub theme: &'static Theme,
    /// How often the player missed or spoilt it. Another move that did as well is no lapse.
    pub missed: u64,
    /// How often the player allowed it.
    pub allowed: u64,
    /// The expected points that those lapses gave away, a win being 1. A moment without scores adds nothing.
    pub cost: f64,
}

impl Weakness {
    /// Its share of the exercises goes by this: its cost, and 0.15 for each time that it came up.
    pub fn weight(&self) -> f64 {
        self.cost + RECURRENCE * (self.missed + self.allowed) as f64
    }
}

/// What a lapse cost the player under review, in expected points.
pub(crate) fn cost(moment: &StoredMoment, is_allowed: bool) -> f64 {
    let chances = |score| Score::from(score).chances();
    let Some(scores) = moment.scores else { return 0.0 };
    let otherwise = match &moment.spoilt {
        _ if is_allowed => scores.before,
        Some(spoilt) => spoilt.score,
        None => scores.played,
    };
    // Chances run from −1 to 1, and points from 0 to 1.
    (chances(scores.best) - chances(otherwise)).max(0.0) / 2.0
}
