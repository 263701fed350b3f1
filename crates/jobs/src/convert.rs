//! Writes stored records in another format, with the labels that they have.

use std::collections::VecDeque;

use tactica_engine::Engine;
use tactica_formats::{Batch, FieldColumns, Place, Subject};
use tactica_record::{Failure, Replayed, Row, printable};

use crate::error::Result;
use crate::filter::{Chooser, Fate, Sieve};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::run::{Done, Plan, Run};
use crate::watcher::Notice;
use crate::{Format, Job, Summary, Watcher};

/// How many batches of failures are read in search of the first record, which decides the layout.
const MOST_BATCHES_AHEAD: usize = 64;

/// The most moments of one game that are held together: one for each of its plies.
const MOST_MOMENTS: usize = tactica::Line::MAX_PLIES;

impl Job<'_> {
    /// Writes the records or moments that are stored in the sources as JSON Lines. Nothing is tagged again.
    pub fn convert(mut self, watcher: &mut dyn Watcher) -> Result<Summary> {
        let criteria = self.criteria(None, watcher)?;
        let mut fields = FieldColumns::default();
        // The header of a sheet names the fields of all its records.
        if self.writes(Format::is_sheet) {
            let see = |_, batch: &Batch| {
                fields.see(batch);
                None::<()>
            };
            self.beforehand(|job| job.scan(Wanted::Stored, watcher, see))?;
        }
        let mut reader = Reader {
            inputs: Inputs::open(&self.sources, &self.read, Wanted::Stored)?,
            wants_words: self.writes(|format| format != Format::Jsonl && !format.is_sheet()),
            game: Vec::new(),
            ready: VecDeque::new(),
            is_of_moments: None,
        };
        for _ in 0..MOST_BATCHES_AHEAD {
            if !reader.read() || reader.is_of_moments.is_some() {
                break;
            }
        }
        let is_of_moments = *reader.is_of_moments.get_or_insert(false);

        let subject = if is_of_moments { Subject::Moments } else { Subject::Lines };
        let mut run =
            Run::open(&mut self, Plan { subject, stored: Some(&fields), ..Plan::default() }, watcher)?;
        match criteria {
            Some(criteria) => Chooser::new(&self, criteria, is_of_moments).run(&mut run, reader, choose),
            None => run.work(reader, write),
        }?;
        if is_of_moments {
            run.close_text(&run.summary.games_table(None))?;
        }
        run.finish()
    }
}

fn choose(items: Vec<Item>, sieve: &mut Sieve, _: &mut dyn Engine, done: &mut Done) {
    let offer = |sieve: &mut Sieve, place: String, record| {
        let fate = sieve.judge(record, None, None, done);
        sieve
            .fates
            .push(fate.unwrap_or_else(|error| Fate::Failed(format!("{}: {error}", printable(&place)))));
    };
    for item in items {
        match item {
            Item::Line(record, place) => offer(sieve, place, *record),
            Item::Game(moments) => {
                sieve.fates.push(Fate::Game);
                moments.into_iter().for_each(|moment| offer(sieve, moment.id.clone(), moment));
            }
            Item::Failure(_, message) => sieve.fates.push(Fate::Failed(message)),
        }
    }
}

fn write(items: Vec<Item>, _: &mut dyn Engine, done: &mut Done) {
    for item in items {
        done.counts.records += if let Item::Game(moments) = &item { moments.len() as u64 } else { 1 };
        done.counts.labelled += u64::from(!matches!(item, Item::Failure(..)));
        match item {
            Item::Line(record, _) => done.line(&record, None, None),
            Item::Game(mut moments) => {
                moments.retain(|moment| done.admit_record(moment));
                done.moments(moments, None, None);
            }
            Item::Failure(failure, message) => done.fail(&failure, None, message),
        }
    }
}

pub(crate) fn is_of_one_game(one: &Replayed, other: &Replayed) -> bool {
    let [one_game, other_game] = [one, other].map(|record| record.moment.as_ref().map(|moment| &moment.game));
    one_game == other_game && one.source == other.source
}

enum Item {
    /// With its place.
    Line(Box<Replayed>, String),
    /// The moments of one game.
    Game(Vec<Replayed>),
    /// With the message for the watcher.
    Failure(Failure, String),
}

/// Reads stored rows, and keeps the moments of each game together.
struct Reader {
    inputs: Inputs,
    /// Whether the user is yet to be told of a record that lacks the sentences which an output shows.
    wants_words: bool,
    /// The moments of a game that may go on in the next batch.
    game: Vec<Replayed>,
    ready: VecDeque<Piece<Vec<Item>>>,
    /// Whether the first record was a moment.
    is_of_moments: Option<bool>,
}

impl Reader {
    /// Reads one more batch, unless there is none.
    fn read(&mut self) -> bool {
        let Some(Piece { task, mut notices, reach }) = self.inputs.next() else {
            let last = self.end_game().map(|game| Piece::last(vec![game]));
            self.ready.extend(last);
            return false;
        };
        let task = task.map(|batch| self.items(&batch, &mut notices));
        self.ready.push_back(Piece { task, notices, reach });
        true
    }

    fn items(&mut self, batch: &Batch, notices: &mut Vec<Notice>) -> Vec<Item> {
        let mut items = Vec::new();
        for (place, row) in batch.rows() {
            match row {
                Ok(Row::Record(record)) => {
                    if self.wants_words && record.motifs.iter().any(|found| found.text.is_empty()) {
                        self.wants_words = false;
                        notices.push(Notice::Warning(format!(
                            "{place}: the records were stored without --explain, so their findings are named and not told"
                        )));
                    }
                    let id = record.id.clone();
                    match record.replay() {
                        Ok(record) => self.add(place, record, &mut items),
                        Err(error) => self.fail(place, Failure::new(id, error), &mut items),
                    }
                }
                Ok(Row::Failure(failure)) => self.fail(place, failure, &mut items),
                Err(error) => self.fail(place, Failure::new(place.to_string(), error), &mut items),
            }
        }
        items
    }

    fn add(&mut self, place: Place, record: Replayed, items: &mut Vec<Item>) {
        let is_of_moments = *self.is_of_moments.get_or_insert(record.moment.is_some());
        match record.moment {
            _ if !is_of_moments => items.push(Item::Line(Box::new(record), place.to_string())),
            None => {
                let error =
                    "this is a tagged line among the moments of a review; convert the two kinds apart";
                self.fail(place, Failure::new(&record.id, error), items);
            }
            Some(_) => {
                let is_same = |last: &Replayed| is_of_one_game(last, &record);
                if !self.game.last().is_some_and(is_same) || self.game.len() == MOST_MOMENTS {
                    items.extend(self.end_game());
                }
                self.game.push(record);
            }
        }
    }

    fn fail(&mut self, place: Place, failure: Failure, items: &mut Vec<Item>) {
        let message = format!("{place}: {}", printable(&failure.error));
        items.extend(self.end_game());
        items.push(Item::Failure(failure, message));
    }

    fn end_game(&mut self) -> Option<Item> {
        if self.game.is_empty() { None } else { Some(Item::Game(std::mem::take(&mut self.game))) }
    }
}

impl Iterator for Reader {
    type Item = Piece<Vec<Item>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty() {
            self.read();
        }
        self.ready.pop_front()
    }
}
