//! A player's moments, counted by motif.

use std::cmp::Reverse;

use shakmaty::Color;
use tactica::Theme;

use crate::{Moment, Outcome};

/// A player's moments over any number of games, counted by their headline.
///
/// ```
/// use tactica::{Line, shakmaty::Color};
/// use tactica_review::{Game, Reviewer, Tally};
///
/// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// let game = Game::new(Line::parse(start, "1. f3 e5 2. g4 Qh4#")?);
/// let mut tally = Tally::new();
/// Reviewer::new().review(&game).iter().for_each(|moment| tally.add(moment, Color::White));
/// let row = tally.rows()[0];
/// assert_eq!((row.theme.key(), row.found, row.missed, row.allowed), ("mate", 0, 0, 1));
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    rows: Vec<TallyRow>,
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
        let theme = moment.motif();
        let index = self.rows.iter().position(|row| row.theme.key() == theme.key()).unwrap_or_else(|| {
            self.rows.push(TallyRow { theme, found: 0, missed: 0, allowed: 0 });
            self.rows.len() - 1
        });
        let row = &mut self.rows[index];
        match moment.outcome() {
            _ if moment.player() != player => row.allowed += 1,
            Outcome::Found => row.found += 1,
            Outcome::Missed => row.missed += 1,
        }
    }

    /// A row for each motif that came up: the most missed first, then the most allowed, then the most found.
    pub fn rows(&self) -> Vec<TallyRow> {
        let mut rows = self.rows.clone();
        rows.sort_by_key(|row| (Reverse((row.missed, row.allowed, row.found)), row.theme.key()));
        rows
    }
}
