//! What a worker does with each line: tags it, and writes it or offers it to be chosen.

use std::sync::atomic::{AtomicBool, Ordering};

use tactica::{Hints, Tagger, Verdict};
use tactica_formats::{Record, RecordError};
use tactica_record::{Detail, Failure, Replayed};
use tactica_render::WhyNot;

use super::basis::{Basis, basis};
use crate::Tagging;
use crate::error::Result;
use crate::filter::{Filter, Sieve};
use crate::journal::{Journal, Key};
use crate::labeller::Labeller;
use crate::naming::{at, has_id, placed};
use crate::run::{Done, Shared};
use crate::sink::Sink;

/// Enough records to be worth loading each detector's code for, and few enough that they stay in the cache.
const GROUP: usize = 32;

/// What is done with each record.
pub(super) struct Work<'a> {
    tagging: &'a Tagging,
    pub(super) tagger: Tagger,
    filter: Filter,
    /// Whether any record has had the id that was asked for.
    has_picked: AtomicBool,
}

impl<'a> Work<'a> {
    pub(super) fn new(tagging: &'a Tagging, stories: bool, filter: Filter) -> Work<'a> {
        Work {
            tagging,
            tagger: tagging.tagger().explain(stories),
            filter,
            has_picked: AtomicBool::new(false),
        }
    }

    /// The id that was asked for, if no record has had it.
    pub(super) fn missing_id(&self) -> Option<&str> {
        self.tagging.id.as_deref().filter(|_| !self.has_picked.load(Ordering::Relaxed))
    }

    /// Reads, tags and writes a group of records at a time, so that each stage's code stays in the cache.
    pub(super) fn tag(
        &self,
        records: &mut dyn Iterator<Item = Record<'_>>,
        labeller: &mut Labeller,
        shared: &Shared,
        done: &mut Done,
    ) {
        let mut group = Vec::with_capacity(GROUP);
        loop {
            group.clear();
            group.extend(records.take(GROUP));
            if group.is_empty() {
                return;
            }
            done.counts.records += group.len() as u64;
            if let Some(id) = &self.tagging.id {
                group.retain(|record| has_id(record, id));
                self.has_picked.fetch_or(!group.is_empty(), Ordering::Relaxed);
            }
            let bases: Vec<_> = group
                .iter_mut()
                .map(|record| basis(record, labeller, shared.journal.as_ref(), done))
                .collect();
            let fresh = group.iter().zip(&bases).filter_map(|(record, basis)| match basis {
                Basis::Fresh(hints, _) => Some((record.line().ok()?, hints)),
                Basis::Saved(_) => None,
            });
            let verdicts = self.tagger.tag_all(&fresh.collect::<Vec<_>>());
            let mut verdicts = verdicts.iter();
            for (record, basis) in group.iter().zip(&bases) {
                match (record.line(), basis) {
                    (Err(error), _) => self.refuse(record, error, shared, done),
                    (_, Basis::Saved(saved)) => {
                        self.write_labelled(record, (**saved).clone(), None, shared, done)
                    }
                    (_, Basis::Fresh(hints, key)) => verdicts
                        .next()
                        .into_iter()
                        .for_each(|verdict| self.write(record, verdict, (hints, *key), shared, done)),
                }
            }
        }
    }

    /// Tags one record at a time, and only if it could be written: each may be the last that is needed.
    pub(super) fn choose(
        &self,
        records: &mut dyn Iterator<Item = Record<'_>>,
        labeller: &mut Labeller,
        sieve: &mut Sieve,
        shared: &Shared,
        done: &mut Done,
    ) {
        while !sieve.is_full()
            && let Some(mut record) = records.next()
        {
            if self.tagging.id.as_ref().is_some_and(|id| !has_id(&record, id)) {
                sieve.pass_over();
                continue;
            }
            self.has_picked.store(true, Ordering::Relaxed);
            if let Err(message) = self.offer(&mut record, labeller, sieve, shared, done) {
                sieve.fail(message);
            }
        }
    }

    fn offer(
        &self,
        record: &mut Record,
        labeller: &mut Labeller,
        sieve: &mut Sieve,
        shared: &Shared,
        done: &mut Done,
    ) -> Result<(), String> {
        if record.line().is_ok() || record.bare_position().is_some() {
            let is_wanted = sieve.wants(&record.id(), record.line().ok(), |name| record.field(name));
            if !is_wanted.map_err(|error| at(record.place(), error))? {
                sieve.pass_over();
                return Ok(());
            }
        }
        let basis = basis(record, labeller, shared.journal.as_ref(), done);
        let line = record.line().map_err(|error| placed(record, error))?;
        let (labelled, why_not) = match basis {
            Basis::Saved(saved) => (*saved, None),
            Basis::Fresh(hints, key) => self.label(&self.tagger.tag_with(line, &hints), (&hints, key), done),
        };
        let labelled = labelled.with(|labelled| record.describe(labelled));
        sieve
            .offer(labelled, Some(record), why_not.as_ref(), shared)
            .map_err(|error| at(record.place(), error))
    }

    /// The record of a verdict, which is saved under the key, and the answer to any question about it.
    fn label(
        &self,
        verdict: &Verdict,
        (hints, key): (&Hints, Option<Key>),
        done: &mut Done,
    ) -> (Replayed, Option<WhyNot>) {
        let labelled = Replayed::new("", verdict, Detail::Words);
        key.into_iter()
            .for_each(|key| Journal::note(key, std::slice::from_ref(&labelled), &mut done.results));
        (labelled, self.tagging.why_not.map(|theme| WhyNot::new(&self.tagger, verdict, hints, theme.key())))
    }

    fn refuse(&self, record: &Record, error: &RecordError, shared: &Shared, done: &mut Done) {
        let (failure, message) = (Failure::new(record.id(), error), placed(record, error));
        if !self.filter.takes_failures() {
            return done.fail_on_pages(&shared.sinks, &failure, message);
        }
        done.fail(&shared.sinks, &failure, message, |writer, out| writer.write_error(record, error, out));
    }

    fn write(
        &self,
        record: &Record,
        verdict: &Verdict,
        (hints, key): (&Hints, Option<Key>),
        shared: &Shared,
        done: &mut Done,
    ) {
        if key.is_some() || !shared.sinks.iter().all(Sink::has_writer) {
            let (labelled, why_not) = self.label(verdict, (hints, key), done);
            return self.write_labelled(record, labelled, why_not.as_ref(), shared, done);
        }
        // A writer takes from a verdict only what its format shows, which for a sheet is no more than the keys.
        done.counts.labelled += 1;
        let headline = verdict.headline().iter().map(|found| found.motif().into());
        if self.filter.admit(
            headline,
            || verdict.themes().map(Into::into),
            || record.field("Themes"),
            &mut done.counts,
        ) {
            for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                share.items += 1;
                sink.with_writer(None, share, |writer, out| writer.write(record, verdict, out));
            }
        }
    }

    fn write_labelled(
        &self,
        record: &Record,
        labelled: Replayed,
        why_not: Option<&WhyNot>,
        shared: &Shared,
        done: &mut Done,
    ) {
        let labelled = labelled.with(|labelled| record.describe(labelled));
        done.counts.labelled += 1;
        if self.filter.admit_record(&labelled, &mut done.counts) {
            for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                sink.line(&labelled, Some(record), why_not, share);
            }
        }
    }
}
