//! The puzzles of a file that could suit a worksheet best, found without tagging any.

use std::collections::BTreeMap;

use tactica_record::{Replayed, listed_keys};

use super::worksheet::{Fit, Worksheet};
use crate::ChoiceError;
use crate::rating::{RATING, number};

/// How many lines are kept of which nothing tells the motif. It bounds both memory and tagging, and is enough to
/// hold ten examples of a motif that heads one line in five hundred.
const UNSORTED: usize = 5000;

/// How many are kept for each weakness that a line's stored headline or its own `Themes` name.
const ON_A_TOPIC: usize = 500;

/// The puzzles that could suit a [`Worksheet`] best, in bounded memory. A `T` is whatever the caller needs to tag one.
///
/// Each comes with its `turn` in the input, which settles ties, so they may be added in any order.
#[derive(Debug, Clone)]
pub struct Shortlist<T> {
    /// By topic, with `None` for lines of no known topic.
    shelves: BTreeMap<Option<usize>, BTreeMap<(Fit, u64), T>>,
}

impl<T> Default for Shortlist<T> {
    fn default() -> Shortlist<T> {
        Shortlist { shelves: BTreeMap::new() }
    }
}

impl<T> Shortlist<T> {
    /// Considers a puzzle that has its labels. An error if its `Rating` is bad.
    pub fn add_tagged(
        &mut self,
        sheet: &Worksheet,
        turn: u64,
        puzzle: Replayed,
        keep: impl FnOnce(Replayed) -> T,
    ) -> Result<(), ChoiceError> {
        if let Some((fit, topic)) = sheet.place_of(&puzzle)? {
            self.shelve(Some(topic), (fit, turn), || keep(puzzle));
        }
        Ok(())
    }

    /// Considers a puzzle by its id, and by its own `Rating` and `Themes` if it has them. An error if the rating is bad.
    pub fn add_untagged(
        &mut self,
        sheet: &Worksheet,
        turn: u64,
        id: &str,
        [rating, themes]: [Option<&str>; 2],
        keep: impl FnOnce() -> T,
    ) -> Result<(), ChoiceError> {
        if let Some(fit) = sheet.fit(id, number(RATING, rating)?) {
            let is_named = |key| listed_keys(themes.unwrap_or_default()).any(|word| word == key);
            self.shelve(sheet.themes().position(|theme| is_named(theme.key())), (fit, turn), keep);
        }
        Ok(())
    }

    fn shelve(&mut self, topic: Option<usize>, rank: (Fit, u64), keep: impl FnOnce() -> T) {
        let room = if topic.is_some() { ON_A_TOPIC } else { UNSORTED };
        let shelf = self.shelves.entry(topic).or_default();
        if shelf.len() < room || shelf.last_key_value().is_some_and(|(worst, _)| rank < *worst) {
            shelf.insert(rank, keep());
            if shelf.len() > room {
                shelf.pop_last();
            }
        }
    }

    /// Offers the puzzles to the sheet, the likeliest first, until no other could be set. `tag` gives each its labels.
    pub fn offer_to<E: From<ChoiceError>>(
        self,
        sheet: &mut Worksheet,
        mut tag: impl FnMut(T) -> Result<Option<Replayed>, E>,
    ) -> Result<(), E> {
        for ((fit, _), puzzle) in self.shelves.into_values().flatten().collect::<BTreeMap<_, _>>() {
            if sheet.is_settled_by(fit) {
                break;
            }
            if let Some(puzzle) = tag(puzzle)? {
                sheet.offer(puzzle)?;
            }
        }
        Ok(())
    }
}
