//! What a review tells of a player.

use std::collections::BTreeMap;

use tactica_record::Replayed;
use tactica_review::Tally;

use crate::rating::{estimate, number};
use crate::sort::lot;

/// How many errors are kept to choose from. They are drawn by lot, so they stand for any number.
const MOST_LAPSES: usize = 1000;

/// What a review tells of a player: their weaknesses, their level, and the tactics that they missed or allowed.
#[derive(Debug, Clone, Default)]
pub struct Pupil {
    pub(super) seed: u64,
    pub(super) tally: Tally,
    pub(super) lapses: BTreeMap<(i64, String), Replayed>,
    has_allowed: bool,
    name: Option<String>,
    other_name: Option<String>,
    /// The ratings that the games give the player.
    elo: Mean,
    /// The estimates for the tactics that came up.
    tactics: Mean,
}

#[derive(Debug, Clone, Copy, Default)]
struct Mean {
    sum: i64,
    count: i64,
}

impl Mean {
    fn add(&mut self, value: i64) {
        *self = Mean { sum: self.sum.saturating_add(value), count: self.count + 1 };
    }

    fn get(self) -> Option<i64> {
        self.sum.checked_div(self.count)
    }
}

impl Pupil {
    /// A player of whom nothing is known yet. The `seed` decides every draw.
    pub fn new(seed: u64) -> Pupil {
        Pupil { seed, ..Pupil::default() }
    }

    /// Takes note of a record, if it is a moment.
    pub fn see(&mut self, record: Replayed) {
        let Some(moment) = &record.moment else { return };
        self.tally.add_record(&record, None);
        let name = moment.allowed_by.as_ref().unwrap_or(&moment.player);
        if words(self.name.get_or_insert_with(|| name.clone())) != words(name) {
            self.other_name.get_or_insert_with(|| name.clone());
        }
        let side = if moment.is_allowed_by(None) { !moment.color } else { moment.color };
        let tag = side.fold_wb("WhiteElo", "BlackElo");
        // Games say "0" or "unrated" for a player who has no rating.
        if let Ok(Some(elo @ 1..)) = number(tag, record.field(tag)) {
            self.elo.add(elo);
        }
        self.has_allowed |= moment.is_allowed_by(None);
        self.tactics.add(estimate(&record));
        if moment.is_lapse(None) {
            self.lapses.insert((lot(&record.fen, self.seed), record.fen.clone()), record);
            if self.lapses.len() > MOST_LAPSES {
                self.lapses.pop_last();
            }
        }
    }

    /// The player's name, once a moment has been seen.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// A second name, if the moments are not all one player's.
    pub fn other_name(&self) -> Option<&str> {
        self.other_name.as_deref()
    }

    /// Whether any moment is a tactic that the player allowed.
    pub fn has_allowed(&self) -> bool {
        self.has_allowed
    }

    /// The player's mean rating in the games, or else that of the tactics that came up in them.
    pub(super) fn level(&self) -> Option<i64> {
        self.elo.get().or(self.tactics.get())
    }
}

/// "Morphy, Paul" is "paul morphy".
fn words(name: &str) -> Vec<String> {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.map(str::to_lowercase).collect();
    words.sort();
    words
}
