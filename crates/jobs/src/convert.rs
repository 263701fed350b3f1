//! Writes stored records in another format, with the labels that they have.

mod reader;

use tactica_formats::{Batch, FieldColumns};
use tactica_record::printable;

use self::reader::{Item, Reader};
use crate::error::Result;
use crate::filter::{Chooser, Filter, Sieve};
use crate::inputs::{Inputs, STORED};
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::Layout;
use crate::{Format, Job, Summary, Tagging, Watcher, title};

impl Job<'_> {
    /// Writes the records or moments that are stored in the sources as JSON Lines. Nothing is tagged again.
    pub fn convert(mut self, watcher: &mut dyn Watcher) -> Result<Summary> {
        let criteria = self.criteria_for(&Tagging::default(), |job, id| job.find_stored(id, watcher))?;
        let fields = self.field_columns(watcher)?;
        let inputs = Inputs::open(&self.sources, &self.read, STORED)?;
        let shows_words = |format| !matches!(format, Format::Jsonl | Format::Csv | Format::Tsv);
        let wants_words = self.outputs.iter().any(|output| shows_words(output.format));
        let mut reader = Reader::new(inputs, wants_words);
        let is_of_moments = reader.is_of_moments();

        let layout = if is_of_moments { Layout::Moments } else { Layout::Stored(&fields) };
        let plan = Plan { layout, title: title::of(&self.sources), recipe: None, keeps_words: true };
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

    /// Reads the sources beforehand if an output is a sheet, whose header names the fields of all its records.
    fn field_columns(&mut self, watcher: &mut dyn Watcher) -> Result<FieldColumns> {
        let mut fields = FieldColumns::default();
        if self.outputs.iter().any(|output| matches!(output.format, Format::Csv | Format::Tsv)) {
            let see = |_, batch: &Batch| {
                fields.see(batch);
                None::<()>
            };
            self.beforehand(|job| job.scan(STORED, watcher, see))?;
        }
        Ok(fields)
    }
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
