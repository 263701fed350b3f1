//! What a worker does with each line: tags it, and writes it or offers it to be chosen.

use std::sync::atomic::{AtomicBool, Ordering};

use tactica::{Hints, Tagger, Verdict};
use tactica_formats::{InputRecord, RecordError};
use tactica_record::{Detail, Failure, Replayed};
use tactica_render::WhyNot;

use super::basis::{Basis, basis};
use super::pace::Pace;
use crate::Tagging;
use crate::error::Result;
use crate::filter::{Filter, Sieve};
use crate::hinter::Hinter;
use crate::journal::{Journal, Key};
use crate::naming::{at, has_id, placed};
use crate::run::{Done, Shared};
use crate::sink::Sink;

/// What is done with each record.
pub(super) struct Work<'a> {
    tagging: &'a Tagging,
    pub(super) tagger: Tagger,
    filter: Filter,
    pace: Pace,
    /// Whether any record has had the id that was asked for.
    has_picked: AtomicBool,
}

impl<'a> Work<'a> {
    pub(super) fn new(tagging: &'a Tagging, tagger: Tagger, filter: Filter, pace: Pace) -> Work<'a> {
        Work { tagging, tagger, filter, pace, has_picked: AtomicBool::new(false) }
    }

    /// The id that was asked for, if no record has had it.
    pub(super) fn missing_id(&self) -> Option<&str> {
        self.tagging.id.as_deref().filter(|_| !self.has_picked.load(Ordering::Relaxed))
    }

    /// The journal, if it has anything to give, or if new results are worth saving.
    fn journal<'s>(&self, shared: &'s Shared) -> Option<&'s Journal> {
        shared.journal.as_ref().filter(|it| it.usable() > 0 || (!self.pace.is_quick() && it.is_saving()))
    }

    /// Whether a record is one that was asked for.
    fn picks(&self, input: &InputRecord) -> bool {
        let Some(id) = &self.tagging.id else { return true };
        let is_picked = has_id(input, id);
        self.has_picked.fetch_or(is_picked, Ordering::Relaxed);
        is_picked
    }

    /// Tags and writes each record.
    pub(super) fn tag<'r>(
        &self,
        inputs: impl Iterator<Item = InputRecord<'r>>,
        hinter: &mut Hinter,
        shared: &Shared,
        done: &mut Done,
    ) {
        for (index, mut input) in inputs.enumerate() {
            done.counts.records += 1;
            if !self.picks(&input) {
                continue;
            }
            let basis = basis(&mut input, hinter, self.journal(shared), done);
            match (input.line(), basis) {
                (Err(error), _) => self.refuse(&input, error, shared, done),
                (_, Basis::Saved(saved)) => self.write_labelled(&input, *saved, None, shared, done),
                (Ok(line), Basis::Fresh(hints, key)) => {
                    let started = self.pace.start(index);
                    let verdict = self.tagger.tag_with(line, &hints);
                    self.pace.stop(started);
                    self.write(&input, &verdict, (&hints, key), shared, done);
                }
            }
        }
    }

    /// Tags a record only if it could be written: each may be the last that is needed.
    pub(super) fn choose<'r>(
        &self,
        mut inputs: impl Iterator<Item = InputRecord<'r>>,
        hinter: &mut Hinter,
        sieve: &mut Sieve,
        shared: &Shared,
        done: &mut Done,
    ) {
        while !sieve.is_full()
            && let Some(mut input) = inputs.next()
        {
            if !self.picks(&input) {
                sieve.pass_over();
            } else if let Err(message) = self.offer(&mut input, hinter, sieve, shared, done) {
                sieve.fail(message);
            }
        }
    }

    fn offer(
        &self,
        input: &mut InputRecord,
        hinter: &mut Hinter,
        sieve: &mut Sieve,
        shared: &Shared,
        done: &mut Done,
    ) -> Result<(), String> {
        if input.line().is_ok() || input.bare_position().is_some() {
            let is_wanted = sieve.wants(&input.id(), input.line().ok(), |name| input.field(name));
            if !is_wanted.map_err(|error| at(input.place(), error))? {
                sieve.pass_over();
                return Ok(());
            }
        }
        let basis = basis(input, hinter, self.journal(shared), done);
        let line = input.line().map_err(|error| placed(input, error))?;
        let (record, why_not) = match basis {
            Basis::Saved(saved) => (*saved, None),
            Basis::Fresh(hints, key) => {
                let started = self.pace.start(sieve.seen());
                let verdict = self.tagger.tag_with(line, &hints);
                self.pace.stop(started);
                self.label(&verdict, (&hints, key), done)
            }
        };
        let record = record.with(|record| input.describe(record));
        sieve.offer(record, Some(input), why_not.as_ref(), shared).map_err(|error| at(input.place(), error))
    }

    /// The record of a verdict, which is saved under the key, and the answer to any question about it.
    fn label(
        &self,
        verdict: &Verdict,
        (hints, key): (&Hints, Option<Key>),
        done: &mut Done,
    ) -> (Replayed, Option<WhyNot>) {
        let record = Replayed::new("", verdict, Detail::Words);
        key.into_iter().for_each(|key| Journal::note(key, &record, &mut done.results));
        (record, self.tagging.why_not.map(|theme| WhyNot::new(&self.tagger, verdict, hints, theme.key())))
    }

    fn refuse(&self, input: &InputRecord, error: &RecordError, shared: &Shared, done: &mut Done) {
        let (failure, message) = (Failure::new(input.id(), error), placed(input, error));
        if !self.filter.takes_failures() {
            return done.fail_on_pages(&shared.sinks, &failure, message);
        }
        done.fail(&shared.sinks, &failure, message, |writer, out| writer.write_error(input, error, out));
    }

    fn write(
        &self,
        input: &InputRecord,
        verdict: &Verdict,
        (hints, key): (&Hints, Option<Key>),
        shared: &Shared,
        done: &mut Done,
    ) {
        if key.is_some() || !shared.sinks.iter().all(Sink::has_writer) {
            let (record, why_not) = self.label(verdict, (hints, key), done);
            return self.write_labelled(input, record, why_not.as_ref(), shared, done);
        }
        // A writer takes from a verdict only what its format shows, which for a sheet is no more than the keys.
        done.counts.labelled += 1;
        let headline = verdict.headline().iter().map(|found| found.motif().into());
        if self.filter.admit(
            headline,
            || verdict.themes().map(Into::into),
            || input.field("Themes"),
            &mut done.counts,
        ) {
            for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                share.items += 1;
                sink.with_writer(None, share, |writer, out| writer.write(input, verdict, out));
            }
        }
    }

    fn write_labelled(
        &self,
        input: &InputRecord,
        record: Replayed,
        why_not: Option<&WhyNot>,
        shared: &Shared,
        done: &mut Done,
    ) {
        let record = record.with(|record| input.describe(record));
        done.counts.labelled += 1;
        if self.filter.admit_record(&record, &mut done.counts) {
            for (sink, share) in shared.sinks.iter().zip(&mut done.shares) {
                sink.line(&record, Some(input), why_not, share);
            }
        }
    }
}
