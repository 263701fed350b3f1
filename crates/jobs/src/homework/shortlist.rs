//! The puzzles of a file that could suit a worksheet best, found without tagging any.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use tactica::Tagger;
use tactica_choice::{ChoiceError, Fit, Worksheet};
use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Replayed, Row, listed_keys};

use crate::naming::{at, placed};

/// How many lines are kept of which nothing tells the motif. It bounds both memory and tagging, and is enough to
/// hold ten examples of a motif that heads one line in five hundred.
const UNSORTED: usize = 5000;

/// How many are kept for each weakness that a line's stored headline or its own `Themes` name.
const ON_A_TOPIC: usize = 500;

/// The fields that an exercise keeps.
const KEPT_FIELDS: [&str; 4] = ["Rating", "Link", "GameUrl", "Site"];

enum Candidate {
    Stored(Box<Replayed>),
    Untagged(Box<InputRecord<'static>>),
}

/// Its fit, then the numbers of its batch and of its row.
type Rank = (Fit, usize, usize);

pub(super) struct Shortlist<'w> {
    sheet: &'w Worksheet,
    /// One for each topic, and the last for lines of no known topic.
    shelves: Mutex<Vec<BTreeMap<Rank, Candidate>>>,
}

impl<'w> Shortlist<'w> {
    pub(super) fn new(sheet: &'w Worksheet) -> Shortlist<'w> {
        let shelves = (0..=sheet.themes().count()).map(|_| BTreeMap::new()).collect();
        Shortlist { sheet, shelves: Mutex::new(shelves) }
    }

    /// For each record of a batch, the message if it is bad.
    pub(super) fn see(&self, number: usize, batch: &Batch) -> Vec<Result<(), String>> {
        let rows = batch.rows().zip(batch.records()).enumerate();
        rows.map(|(index, ((place, row), record))| match row {
            Ok(Row::Record(stored)) => {
                let stored = stored.replay().map_err(|error| at(Some(place), error))?;
                self.see_stored(stored, (number, index)).map_err(|error| at(Some(place), error))
            }
            _ => self.see_untagged(&record, (number, index)),
        })
        .collect()
    }

    fn see_stored(&self, stored: Replayed, (batch, row): (usize, usize)) -> Result<(), ChoiceError> {
        // Another player's moment is a puzzle like any other.
        let link = stored.link().map(|link| ("Link".to_owned(), tactica_record::Field::text(link)));
        let stored = stored.with(|record| {
            if record.moment.take().is_some() {
                record.source = link.into_iter().collect();
            }
        });
        if let Some(fit) = self.sheet.fit_of(&stored)? {
            self.shelve(self.sheet.topic_of(&stored), (fit, batch, row), || {
                Candidate::Stored(Box::new(stored))
            });
        }
        Ok(())
    }

    fn see_untagged(&self, record: &InputRecord, (batch, row): (usize, usize)) -> Result<(), String> {
        let line = record.line().map_err(|error| placed(record, error))?;
        let fit = self.sheet.best_fit(&record.id(), record.field("Rating").as_deref());
        let Some(fit) = fit.map_err(|error| at(record.place(), error))? else { return Ok(()) };
        let labels = record.field("Themes").unwrap_or_default();
        let is_named = |key| listed_keys(&labels).any(|word| word == key);
        self.shelve(self.sheet.themes().position(|theme| is_named(theme.key())), (fit, batch, row), || {
            let fields =
                KEPT_FIELDS.into_iter().filter_map(|name| Some((name, record.field(name)?.into_owned())));
            let own = InputRecord::new(record.id().into_owned(), line.clone());
            Candidate::Untagged(Box::new(fields.fold(own, |own, (name, value)| own.with_field(name, value))))
        });
        Ok(())
    }

    fn shelve(&self, topic: Option<usize>, rank: Rank, candidate: impl FnOnce() -> Candidate) {
        let mut shelves = self.shelves.lock().unwrap_or_else(PoisonError::into_inner);
        let (index, room) = topic.map_or((shelves.len() - 1, UNSORTED), |topic| (topic, ON_A_TOPIC));
        let shelf = &mut shelves[index];
        if shelf.len() < room || shelf.last_key_value().is_some_and(|(worst, _)| rank < *worst) {
            shelf.insert(rank, candidate());
            if shelf.len() > room {
                shelf.pop_last();
            }
        }
    }

    /// The puzzles, in the order of the best that they could fit. Each is tagged only when it is asked for.
    pub(super) fn finish(self) -> impl Iterator<Item = (Fit, Puzzle)> + use<> {
        let shelves = self.shelves.into_inner().unwrap_or_else(PoisonError::into_inner);
        let all: BTreeMap<_, _> = shelves.into_iter().flatten().collect();
        all.into_iter().map(|((fit, ..), candidate)| (fit, Puzzle(candidate)))
    }
}

pub(super) struct Puzzle(Candidate);

impl Puzzle {
    /// Its record. A story takes as long again, so only a line on one of the sheet's topics gets one.
    pub(super) fn tagged(self, sheet: &Worksheet, stories: bool) -> Option<Replayed> {
        let record = match self.0 {
            Candidate::Stored(stored) => return Some(*stored),
            Candidate::Untagged(record) => record,
        };
        let line = record.line().ok()?;
        let tag = |explain| Replayed::new("", &Tagger::new().explain(explain).tag(line), Detail::Words);
        let plain = Some(tag(false)).filter(|plain| sheet.topic_of(plain).is_some())?;
        Some(if stories { tag(true) } else { plain }.with(|labelled| record.describe(labelled)))
    }
}
