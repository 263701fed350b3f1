//! A player's moments, counted by motif.

use std::cmp::Reverse;

use shakmaty::Color;
use tactica::Theme;
use tactica_record::Record;

use crate::weakness::cost;
use crate::{Moment, MomentOutcome, Weakness};

/// Stands for the motifs of stored moments whose detector is not built in.
static OTHER: Theme = Theme::motif("other", "Other", "A motif that is not in the vocabulary.");

/// A player's moments over any number of games, counted by their headline.
///
/// ```
/// use tactica::{Line, shakmaty::Color};
/// use tactica_review::{Game, Reviewer, Tally};
///
/// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// let game = Game::new(Line::parse(start, "1. f3 e5 2. g4 Qh4#")?);
/// let mut tally = Tally::new();
/// Reviewer::new().review_without_engine(&game).iter().for_each(|moment| tally.add(moment, Color::White));
/// let row = tally.rows()[0];
/// assert_eq!((row.theme.key(), row.found, row.missed, row.allowed), ("mate", 0, 0, 1));
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    rows: Vec<TallyRow>,
    /// For each row, what its lapses cost.
    costs: Vec<u64>,
}

/// Costs are summed in whole parts of a point, so that the order of the moments cannot change the sum.
pub(crate) const PARTS: f64 = 1e6;

/// The counts for one motif.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TallyRow {
    /// The motif.
    pub theme: &'static Theme,
    /// How often the player had it and found it, or a move that does as well.
    pub found: u64,
    /// How often the player had it and missed it.
    pub missed: u64,
    /// How often the player gave it to the opponent, whether or not the opponent saw it.
    pub allowed: u64,
}

impl Tally {
    /// A tally of no moments.
    pub fn new() -> Tally {
        Tally::default()
    }

    /// Counts a moment of a game in which our player had the side `player`, if it [concerns](Moment::concerns) them.
    pub fn add(&mut self, moment: &Moment, player: Color) {
        if moment.concerns(player)
            && let Some(told) = &moment.record().moment
        {
            self.count(moment.motif(), told, Some(player));
        }
    }

    /// Counts a record, if it is a moment. If one player is under review and had the side `player`, the other
    /// side's moments count as allowed.
    pub fn add_record(&mut self, record: &Record, player: Option<Color>) {
        if let Some((moment, point)) = record.moment.as_ref().zip(record.point().first()) {
            self.count(point.theme().unwrap_or(&OTHER), moment, player);
        }
    }

    fn count(&mut self, theme: &'static Theme, moment: &tactica_record::StoredMoment, player: Option<Color>) {
        let (is_allowed, outcome) = (moment.is_allowed_by(player), moment.counted_outcome());
        if !is_allowed && outcome == MomentOutcome::Unplayed {
            return;
        }
        let index = self.rows.iter().position(|row| row.theme.key() == theme.key()).unwrap_or_else(|| {
            self.rows.push(TallyRow { theme, found: 0, missed: 0, allowed: 0 });
            self.costs.push(0);
            self.rows.len() - 1
        });
        let row = &mut self.rows[index];
        match outcome {
            _ if is_allowed => row.allowed += 1,
            MomentOutcome::Missed => row.missed += 1,
            _ => row.found += 1,
        }
        if moment.is_lapse(player) {
            self.costs[index] += (cost(moment, is_allowed) * PARTS).round() as u64;
        }
    }

    /// The motifs that the player missed or allowed: the greatest cost first, and of equal costs the commonest.
    pub fn weaknesses(&self) -> Vec<Weakness> {
        let mut lapses: Vec<_> =
            self.rows.iter().zip(&self.costs).filter(|(row, _)| row.lapses() > 0).collect();
        lapses.sort_by_key(|&(row, &cost)| (Reverse((cost, row.lapses())), row.theme.key()));
        let weakness = |(&TallyRow { theme, missed, allowed, .. }, &cost): (&TallyRow, &u64)| Weakness {
            theme,
            missed,
            allowed,
            cost: cost as f64 / PARTS,
        };
        lapses.into_iter().map(weakness).collect()
    }

    /// A row for each motif that came up: the most missed and allowed together first, then the most found.
    pub fn rows(&self) -> Vec<TallyRow> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| (Reverse((row.lapses(), row.found)), row.theme.key()));
        rows
    }
}

impl TallyRow {
    fn lapses(&self) -> u64 {
        self.missed + self.allowed
    }
}
