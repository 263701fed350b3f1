//! Writes stored records in another format, with the labels that they have.

use std::collections::VecDeque;

use tactica_formats::{Batch, Place};
use tactica_record::{Failure, Replayed, Row, printable};

use crate::error::Result;
use crate::filter::{Chooser, Filter, Sieve};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Format, Job, Summary, Tagging, Watcher, page};

/// How many batches of failures are read in search of the first record, which decides the layout.
const MOST_BATCHES_AHEAD: usize = 64;

/// The most moments of one game that are held together: one for each of its plies.
const MOST_MOMENTS: usize = tactica::Line::MAX_PLIES;

impl Job<'_> {
    /// Writes the records or moments that are stored in the sources as JSON Lines. Nothing is tagged again.
    pub fn convert(mut self, watcher: &mut dyn Watcher) -> Result<Summary> {
        let criteria = self.criteria_for(&Tagging::default(), |job, id| job.find_stored(id, watcher))?;
        let inputs = Inputs::open(&self.sources, &self.read, Wanted { batch_records: None, stored: true })?;
        let shows_words = |format| !matches!(format, Format::Jsonl | Format::Csv | Format::Tsv);
        let wants_words = self.outputs.iter().any(|output| shows_words(output.format));
        let mut reader =
            Reader { inputs, wants_words, game: Vec::new(), ready: VecDeque::new(), is_of_moments: None };
        (0..MOST_BATCHES_AHEAD).any(|_| !reader.read() || reader.is_of_moments.is_some());
        let is_of_moments = *reader.is_of_moments.get_or_insert(false);

        let layout = if is_of_moments { Layout::Moments } else { Layout::Lines(None) };
        let plan = Plan { layout, title: page::title(&self.sources), recipe: None, keeps_words: true };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let filter = &Filter::of(&self);
        match criteria {
            Some(criteria) => Chooser::new(&self, criteria, is_of_moments).run(&mut run, reader, || {
                |items: Vec<Item>, sieve: &mut Sieve, shared: &Shared, _: &mut Done| {
                    items.into_iter().for_each(|item| choose(item, sieve, shared))
                }
            }),
            None => run.work(reader, || {
                move |items: Vec<Item>, shared: &Shared, done: &mut Done| {
                    items.into_iter().for_each(|item| write(item, is_of_moments, filter, shared, done))
                }
            }),
        }?;
        if is_of_moments {
            run.close_text(&run.summary.games_table(None))?;
        }
        let summary = run.finish()?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }
}

enum Item {
    /// With its place.
    Line(Box<Replayed>, String),
    /// The moments of one game.
    Game(Vec<Replayed>),
    /// With the message for the watcher.
    Failure(Failure, String),
    Warning(String),
}

fn choose(item: Item, sieve: &mut Sieve, shared: &Shared) {
    let offer = |sieve: &mut Sieve, record, place: &str| {
        if let Err(error) = sieve.offer(record, None, None, shared) {
            sieve.fail(format!("{}: {error}", printable(place)));
        }
    };
    match item {
        Item::Warning(message) => sieve.warn(message),
        Item::Line(record, place) => offer(sieve, *record, &place),
        Item::Game(moments) => {
            sieve.start_game();
            for moment in moments {
                let id = moment.id.clone();
                offer(sieve, moment, &id);
            }
        }
        Item::Failure(_, message) => sieve.fail(message),
    }
}

pub(crate) fn is_of_one_game(one: &Replayed, other: &Replayed) -> bool {
    let [one_game, other_game] = [one, other].map(|record| record.moment.as_ref().map(|moment| &moment.game));
    one_game == other_game && one.source == other.source
}

fn write(item: Item, is_of_moments: bool, filter: &Filter, shared: &Shared, done: &mut Done) {
    match item {
        Item::Warning(message) => done.warn(message),
        Item::Line(record, _) => {
            done.counts.records += 1;
            done.counts.labelled += 1;
            if filter.admit_record(&record, &mut done.counts) {
                shared
                    .sinks
                    .iter()
                    .zip(&mut done.shares)
                    .for_each(|(sink, share)| sink.line(&record, None, None, share));
            }
        }
        Item::Game(mut moments) => {
            done.counts.records += moments.len() as u64;
            done.counts.labelled += 1;
            moments.retain(|moment| filter.admit_record(moment, &mut done.counts));
            done.add_game(&shared.sinks, moments, None, None);
        }
        Item::Failure(failure, message) => {
            done.counts.records += 1;
            if !filter.takes_failures() {
                return done.fail_on_pages(&shared.sinks, &failure, message);
            }
            done.fail(&shared.sinks, &failure, message, |writer, out| match is_of_moments {
                true => writer.write_review_failure(&failure, out),
                false => writer.write_failure(&failure, out),
            });
        }
    }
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
        let piece = match self.inputs.next() {
            Some(Piece::Task(batch, position)) => Piece::Task(self.items(&batch), position),
            Some(Piece::Refused(message)) => Piece::Refused(message),
            None => {
                let last = self.end_game().map(|game| Piece::Task(vec![game], self.inputs.bytes_read()));
                self.ready.extend(last);
                return false;
            }
        };
        self.ready.push_back(piece);
        true
    }

    fn items(&mut self, batch: &Batch) -> Vec<Item> {
        let mut items = Vec::from_iter(batch.warning().map(Item::Warning));
        for (place, row) in batch.rows() {
            match row {
                Ok(Row::Record(record)) => {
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
        if self.wants_words && record.motifs.iter().any(|found| found.text.is_empty()) {
            self.wants_words = false;
            items.push(Item::Warning(format!(
                "{place}: the records were stored without --explain, so their findings are named and not told"
            )));
        }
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
        (!self.game.is_empty()).then(|| Item::Game(std::mem::take(&mut self.game)))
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
