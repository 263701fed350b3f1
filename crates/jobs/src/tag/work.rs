//! What a worker does with each line: recalls its labels or tags it, and writes it or offers it to be chosen.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::time::Instant;

use tactica::shakmaty::EnPassantMode;
use tactica::shakmaty::fen::Fen;
use tactica::{Effort, Hints, Line, Tagger, Theme, Verdict};
use tactica_engine::Engine;
use tactica_formats::{Batch, InputRecord};
use tactica_record::{Detail, Failure, Replayed};
use tactica_render::WhyNot;

use super::{has_id, hints};
use crate::filter::{Fate, Sieve};
use crate::journal::Key;
use crate::run::{Done, Sink, at, placed};
use crate::{Job, Tagging};

/// The microseconds that it takes to save a line's result, or to read it back.
const SAVING: i64 = 30;

/// The microseconds that a job may lose to a cold start before it counts as slow.
const WARMING_UP: i64 = 50_000;

/// One line in so many is timed, since the clock takes a good part of a quick line's time.
const SAMPLE: usize = 16;

/// Where a record's labels are to come from.
enum Basis {
    /// The tagger, with these hints. They are then saved under the key.
    Fresh(Hints, Option<Key>),
    Saved(Box<Replayed>),
}

/// What the workers of a job share.
pub(super) struct Work<'a> {
    tagging: &'a Tagging,
    tagger: Tagger,
    /// For each search, if an engine is asked.
    nodes: Option<u64>,
    /// How many microseconds more saving would have taken than tagging has. While there are any, nothing is saved.
    lead: AtomicI64,
    is_timed: bool,
    /// Whether any record has had the id that was asked for.
    has_picked: AtomicBool,
}

impl<'a> Work<'a> {
    /// If a line is not known to be slow, the clock decides whether results are worth saving.
    pub(super) fn new(job: &Job, tagging: &'a Tagging, stories: bool, is_slow: bool) -> Work<'a> {
        let is_quick = job.effort == Effort::Quick;
        Work {
            tagging,
            tagger: tagging.tagger(job.effort).explain(stories),
            nodes: job.analyst_nodes(),
            lead: AtomicI64::new(if is_slow && !is_quick { 0 } else { WARMING_UP }),
            is_timed: !is_slow && !is_quick,
            has_picked: AtomicBool::new(false),
        }
    }

    /// The id that was asked for, if no record has had it.
    pub(super) fn missing_id(&self) -> Option<&str> {
        if self.has_picked.load(Ordering::Relaxed) { None } else { self.tagging.id.as_deref() }
    }

    /// Whether a record is one that was asked for.
    fn picks(&self, input: &InputRecord) -> bool {
        let Some(id) = &self.tagging.id else { return true };
        let is_picked = has_id(input, id);
        self.has_picked.fetch_or(is_picked, Ordering::Relaxed);
        is_picked
    }

    /// Tags the line at `index` of its batch.
    #[inline]
    fn verdict<'l>(&self, line: &'l Line, hints: &Hints, index: usize) -> Verdict<'l> {
        if !(self.is_timed && index.is_multiple_of(SAMPLE)) {
            return self.tagger.tag_with(line, hints);
        }
        let (started, verdict) = (Instant::now(), self.tagger.tag_with(line, hints));
        self.lead
            .fetch_add(SAMPLE as i64 * (SAVING - started.elapsed().as_micros() as i64), Ordering::Relaxed);
        verdict
    }

    /// The record of an input's line, and the answer to any question about it.
    fn labels(
        &self,
        input: &InputRecord,
        line: &Line,
        basis: Basis,
        index: usize,
        done: &mut Done,
    ) -> (Replayed, Option<WhyNot>) {
        let (record, why_not) = match basis {
            Basis::Saved(saved) => (*saved, None),
            Basis::Fresh(hints, key) => {
                let verdict = self.verdict(line, &hints, index);
                let record = Replayed::new("", &verdict, Detail::Words);
                if let Some(key) = key {
                    key.note(&record, &mut done.results);
                }
                let why_not = |theme: &Theme| WhyNot::new(&self.tagger, &verdict, &hints, theme.key());
                (record, self.tagging.why_not.map(why_not))
            }
        };
        (record.with(|record| input.describe(record)), why_not)
    }

    /// Tags and writes each record.
    pub(super) fn tag(&self, batch: &Batch, engine: &mut dyn Engine, done: &mut Done) {
        let has_only_writers = done.shared.sinks.iter().all(Sink::has_writer);
        let mut inputs = batch.records();
        for index in 0.. {
            // A record is large, and is used where the reader leaves it.
            let Some(input) = &mut inputs.next() else { break };
            done.counts.records += 1;
            if !self.picks(input) {
                continue;
            }
            let basis = self.basis(input, engine, done);
            done.counts.labelled += u64::from(input.line().is_ok());
            match (input.line(), basis) {
                (Err(error), _) => {
                    done.fail(&Failure::new(input.id(), error), Some(input), placed(input, error))
                }
                // A writer takes from a verdict only what its format shows, which for a sheet is no more than the keys.
                (Ok(line), Basis::Fresh(hints, None)) if has_only_writers => {
                    let verdict = self.verdict(line, &hints, index);
                    let headline = verdict.headline().iter().map(|found| found.motif().into());
                    if done.admit(headline, || verdict.themes().map(Into::into), || input.field("Themes")) {
                        done.write(Vec::new, |writer, out| writer.write(input, &verdict, out));
                    }
                }
                (Ok(line), basis) => {
                    let (record, why_not) = self.labels(input, line, basis, index, done);
                    done.line(&record, Some(input), why_not.as_ref());
                }
            }
        }
    }

    /// Tags a record only if it could be written: each may be the last that is needed.
    pub(super) fn choose(&self, batch: &Batch, sieve: &mut Sieve, engine: &mut dyn Engine, done: &mut Done) {
        let mut inputs = batch.records();
        while !sieve.is_full()
            && let Some(mut input) = inputs.next()
        {
            let fate = self.fate(&mut input, sieve, engine, done).unwrap_or_else(Fate::Failed);
            sieve.fates.push(fate);
        }
    }

    fn fate(
        &self,
        input: &mut InputRecord,
        sieve: &mut Sieve,
        engine: &mut dyn Engine,
        done: &mut Done,
    ) -> Result<Fate, String> {
        let (place, is_read) = (input.place(), input.line().is_ok() || input.bare_position().is_some());
        if !self.picks(input) || (is_read && !sieve.wants(input).map_err(|error| at(place, error))?) {
            return Ok(Fate::PassedOver);
        }
        let basis = self.basis(input, engine, done);
        let line = input.line().map_err(|error| placed(input, error))?;
        let (record, why_not) = self.labels(input, line, basis, sieve.fates.len(), done);
        sieve.judge(record, Some(input), why_not.as_ref(), done).map_err(|error| at(place, error))
    }

    /// Looks a record up in the journal, or else asks the engine about it. The engine's failure becomes its error.
    #[inline]
    fn basis(&self, input: &mut InputRecord, engine: &mut dyn Engine, done: &mut Done) -> Basis {
        let is_slow = self.lead.load(Ordering::Relaxed) <= 0;
        let journal =
            done.shared.journal.as_ref().filter(|it| it.usable() > 0 || (is_slow && it.is_saving()));
        let key = journal.and_then(|journal| Some(journal.key(&content(input)?)));
        if let Some(saved) = journal.zip(key).and_then(|(journal, key)| journal.recall::<Replayed>(key)) {
            if input.line().is_err() {
                input.complete(saved.line().truncated(saved.moves.len()));
            }
            return Basis::Saved(Box::new(saved));
        }
        let hints = hints(input, &self.tagger, self.nodes, engine).unwrap_or_else(|error| {
            done.counts.engine_failures += 1;
            input.fail(error);
            Hints::default()
        });
        Basis::Fresh(hints, key)
    }
}

/// All of a record that its labels depend on.
fn content(input: &InputRecord) -> Option<String> {
    let line = input.line().ok().or(input.bare_position())?;
    let setup = line.setup().map(|setup| (&setup.position, setup.played));
    let setup = setup
        .map(|(before, played)| format!("{} {played}", Fen::from_position(before, EnPassantMode::Legal)));
    let moves: String = (0..line.len()).map(|ply| format!(" {}", line.uci(ply))).collect();
    let cp = input.hints().scores.advantage;
    Some(format!("{};{};{moves};{cp:?}", setup.unwrap_or_default(), line.fen(0)))
}
