//! A player's moments, counted by motif.

use std::cmp::Reverse;

use shakmaty::Color;
use tactica::Theme;
use tactica_record::Record;

use crate::weakness::lapse;
use crate::{Course, Moment, Weakness};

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
    /// One for each row.
    lapses: Vec<Lapses>,
    other_moves: u64,
}

/// Costs are summed in whole parts of a point, so that the order of the moments cannot change the sum.
const PARTS: f64 = 1e6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Lapses {
    missed: u64,
    allowed: u64,
    cost: u64,
}

/// The counts for one motif.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TallyRow {
    /// The motif.
    pub theme: &'static Theme,
    /// How often the player had it and found it.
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

    /// Counts a moment of a game in which our player had the side `player`.
    pub fn add(&mut self, moment: &Moment, player: Color) {
        if let Some(told) = &moment.record().moment {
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

    fn count(&mut self, theme: &'static Theme, moment: &tactica_record::Moment, player: Option<Color>) {
        let is_allowed = moment.is_allowed_by(player);
        let is_missed = moment.outcome == tactica_record::Outcome::Missed;
        let index = self.rows.iter().position(|row| row.theme.key() == theme.key()).unwrap_or_else(|| {
            self.rows.push(TallyRow { theme, found: 0, missed: 0, allowed: 0 });
            self.lapses.push(Lapses::default());
            self.rows.len() - 1
        });
        let row = &mut self.rows[index];
        match (is_allowed, is_missed) {
            (true, _) => row.allowed += 1,
            (false, false) => row.found += 1,
            (false, true) => row.missed += 1,
        }
        self.other_moves += u64::from(!is_allowed && moment.course == Some(Course::OtherMove));
        if let Some(cost) = lapse(moment, is_allowed) {
            let lapses = &mut self.lapses[index];
            *(if is_allowed { &mut lapses.allowed } else { &mut lapses.missed }) += 1;
            lapses.cost += (cost * PARTS).round() as u64;
        }
    }

    /// How many of the misses were passed over for another move that did as well.
    pub fn other_moves(&self) -> u64 {
        self.other_moves
    }

    /// The motifs that the player missed or allowed, the greatest [weight](Weakness::weight) first.
    pub fn weaknesses(&self) -> Vec<Weakness> {
        let weakness = |(row, &Lapses { missed, allowed, cost }): (&TallyRow, &Lapses)| {
            (missed + allowed > 0).then_some(Weakness {
                theme: row.theme,
                missed,
                allowed,
                cost: cost as f64 / PARTS,
            })
        };
        let mut weaknesses: Vec<_> = self.rows.iter().zip(&self.lapses).filter_map(weakness).collect();
        weaknesses.sort_by(|one, other| {
            other.weight().total_cmp(&one.weight()).then(one.theme.key().cmp(other.theme.key()))
        });
        weaknesses
    }

    /// A row for each motif that came up: the most missed first, then the most allowed, then the most found.
    pub fn rows(&self) -> Vec<TallyRow> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| (Reverse((row.missed, row.allowed, row.found)), row.theme.key()));
        rows
    }
}
