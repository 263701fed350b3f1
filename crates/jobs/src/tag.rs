//! Names the tactics in lines.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};

use tactica::shakmaty::EnPassantMode;
use tactica::shakmaty::fen::Fen;
use tactica::{Hints, Tagger, Theme, UnknownTheme, Verdict};
use tactica_choice::Criteria;
use tactica_engine::Analyst;
use tactica_formats::{Batch, Columns, Letters, Place, Record, RecordError};
use tactica_record::{Detail, Failure, Replayed, printable};
use tactica_render::WhyNot;

use crate::error::{Result, refuse};
use crate::filter::{Chooser, Filter, Sieve};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::journal::{Journal, Key, Recipe};
use crate::labeller::Labeller;
use crate::run::{Done, Plan, Run, Shared};
use crate::sink::{Layout, Sink};
use crate::{Format, Job, Summary, Watcher, counted, page};

/// Playing a line out takes several times as long as tagging it, so its batches are smaller.
const PLAY_OUT_BATCH: usize = 16;

/// So many lines take long enough to be worth handing to a thread.
const GIVEN_BATCH: usize = 256;

/// Enough records to be worth loading each detector's code for, and few enough that they stay in the cache.
const GROUP: usize = 32;

/// How to tag lines.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Tagging {
    /// Whether to continue a line that stops before its payoff.
    pub play_out: bool,
    /// If there are any, only these themes are looked for; see [`Tagger::only`].
    pub only: Vec<&'static Theme>,
    /// Only the record with this id is tagged. Where ids are `file:line`, the line will do.
    pub id: Option<String>,
    /// An [explanation](Format::Explanation) ends by saying why the line lacks this theme.
    pub why_not: Option<&'static Theme>,
}

impl Tagging {
    /// Adds a theme to [`only`](Tagging::only) by its key, or all of Lichess's by `lichess`.
    #[doc(hidden)]
    pub fn ask_for(&mut self, key: &str) -> Result<(), UnknownTheme> {
        match key.trim() {
            key if key.eq_ignore_ascii_case("lichess") => self.only.extend(tactica::lichess_themes()),
            key => self.only.push(tactica::theme(key)?),
        }
        Ok(())
    }

    fn tagger(&self) -> Tagger {
        let tagger = Tagger::new().play_out(self.play_out);
        if self.only.is_empty() { tagger } else { tagger.only(self.only.iter().copied()) }
    }

    /// The command, with the flags on which its labels depend.
    fn command(&self) -> String {
        let play_out = if self.play_out { " --play-out" } else { "" };
        let only: Vec<_> =
            tactica::themes().filter(|theme| self.only.contains(theme)).map(Theme::key).collect();
        format!("tag{play_out}{}{}", if only.is_empty() { "" } else { " --only " }, only.join(","))
    }
}

/// A line that comes from no file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GivenLine {
    pub(crate) id: String,
    pub(crate) fen: String,
    pub(crate) moves: String,
    cp: Option<i32>,
}

impl GivenLine {
    /// A position, its moves in any notation, and the solver's advantage in centipawns if that is known.
    pub fn new(id: String, fen: String, moves: String, cp: Option<i32>) -> GivenLine {
        GivenLine { id, fen, moves, cp }
    }

    fn record(&self, letters: Letters, setup_move: bool) -> Record<'_> {
        Record::parse_in(letters, &self.id, &self.fen, &self.moves, setup_move).with_cp(self.cp)
    }
}

impl Job<'_> {
    /// Tags each line of the sources.
    pub fn tag(mut self, tagging: &Tagging, watcher: &mut dyn Watcher) -> Result<Summary> {
        self.read.positions_only = self.engines.is_some();
        let criteria = self.criteria_for(tagging, |job, id| job.find(id, tagging, watcher))?;
        let batch_records = self.slow_batch(tagging).filter(|_| tagging.id.is_none());
        let inputs = Inputs::open(&self.sources, &self.read, Wanted { batch_records, stored: false })?;
        let has_sheet = self.outputs.iter().any(|output| matches!(output.format, Format::Csv | Format::Tsv));
        let columns = has_sheet.then(|| inputs.shared_columns().cloned()).flatten();
        let lacks_themes = |columns: &Columns| {
            !columns
                .names()
                .any(|name| ["Themes", "TacticaSource"].iter().any(|it| it.eq_ignore_ascii_case(name.trim())))
        };
        if self.choice.changed.is_some() && inputs.shared_columns().is_some_and(lacks_themes) {
            refuse!("the input has no column Themes to compare its labels with");
        }
        let summary =
            self.tag_pieces(tagging, criteria, columns.as_ref(), inputs, watcher, |batch: &Batch, tag| {
                tag(batch.warning(), &mut batch.records())
            })?;
        summary.warn_if_empty(watcher);
        Ok(summary)
    }

    /// Tags these lines, in place of the sources.
    pub fn tag_given(
        mut self,
        lines: &[GivenLine],
        tagging: &Tagging,
        watcher: &mut dyn Watcher,
    ) -> Result<Summary> {
        let (letters, setup_move) = (self.read.letters, self.read.setup_move.unwrap_or(false));
        let criteria = self.criteria_for(tagging, |job, id| {
            let found = lines.iter().find(|line| line.id == id);
            found.map(|line| job.label(line.record(letters, setup_move), tagging)).transpose()
        })?;
        let pieces =
            lines.chunks(self.slow_batch(tagging).unwrap_or(GIVEN_BATCH)).map(|lines| Piece::Task(lines, 0));
        self.tag_pieces(tagging, criteria, None, pieces, watcher, |lines: &&[GivenLine], tag| {
            tag(None, &mut lines.iter().map(|line| line.record(letters, setup_move)))
        })
    }

    /// The size of a batch, if each line takes long.
    fn slow_batch(&self, tagging: &Tagging) -> Option<usize> {
        if self.engines.is_some() { Some(1) } else { tagging.play_out.then_some(PLAY_OUT_BATCH) }
    }

    /// `read` turns a task into its warning and its records, and hands them on.
    fn tag_pieces<T>(
        mut self,
        tagging: &Tagging,
        criteria: Option<Criteria>,
        columns: Option<&Columns>,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        watcher: &mut dyn Watcher,
        read: impl Fn(&T, &mut dyn FnMut(Option<String>, &mut dyn Iterator<Item = Record<'_>>)) + Sync,
    ) -> Result<Summary> {
        if let Some(theme) = self.themes.iter().find(|theme| theme.needs_scores() && self.engines.is_none()) {
            watcher.warning(&format!("{} is told from scores, which --engine gives", theme.key()));
        }
        let stories = self.outputs.iter().any(|output| output.format.tells_stories(self.explain));
        // Saving takes several times the room of a sheet, which plain tagging is worth only if it is asked for.
        let is_saved = (self.resume || self.slow_batch(tagging).is_some()) && tagging.why_not.is_none();
        let recipe = is_saved
            .then(|| Recipe::new(&tagging.command(), self.engines.as_ref(), Analyst::DEFAULT_NODES, stories));
        let plan = Plan {
            layout: Layout::Lines(columns),
            title: page::title(&self.sources),
            recipe,
            keeps_words: false,
        };
        let mut run = Run::open(&mut self, plan, watcher)?;
        let tagger = tagging.tagger().explain(stories);
        let work = &Work { tagging, tagger, filter: Filter::of(&self), has_picked: AtomicBool::new(false) };
        let (engines, read) = (self.engines.as_ref(), &read);
        match criteria {
            Some(criteria) => Chooser::new(&self, criteria, false).run(&mut run, pieces, || {
                let mut labeller = Labeller::new(&work.tagger, engines);
                move |task: T, sieve: &mut Sieve, shared: &Shared, done: &mut Done| {
                    read(&task, &mut |warning, records| {
                        warning.into_iter().for_each(|warning| sieve.warn(warning));
                        work.choose(records, &mut labeller, sieve, shared, done)
                    })
                }
            }),
            None => run.work(pieces, || {
                let mut labeller = Labeller::new(&work.tagger, engines);
                move |task: T, shared: &Shared, done: &mut Done| {
                    read(&task, &mut |warning, records| {
                        warning.into_iter().for_each(|warning| done.warn(warning));
                        work.tag(records, &mut labeller, shared, done)
                    })
                }
            }),
        }?;
        if let Some(id) = tagging.id.as_ref().filter(|_| !work.has_picked.load(Ordering::Relaxed)) {
            refuse!(
                "no record among {} has the id \"{}\"",
                counted(run.summary.records, "line"),
                printable(id)
            );
        }
        run.finish()
    }
}

/// What is done with each record.
struct Work<'a> {
    tagging: &'a Tagging,
    tagger: Tagger,
    filter: Filter,
    /// Whether any record has had the id that was asked for.
    has_picked: AtomicBool,
}

/// Where a record's labels are to come from.
enum Basis {
    /// The tagger, with these hints. They are then saved under the key.
    Fresh(Hints, Option<Key>),
    Saved(Box<Replayed>),
}

impl Work<'_> {
    /// Reads, tags and writes a group of records at a time, so that each stage's code stays in the cache.
    fn tag(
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
    fn choose(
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

/// Looks a record up in the journal, or else asks the engine about it. The engine's failure becomes its error.
fn basis(record: &mut Record, labeller: &mut Labeller, journal: Option<&Journal>, done: &mut Done) -> Basis {
    let key = journal.and_then(|journal| Some(journal.key(&content(record)?)));
    if let Some(saved) = journal.zip(key).and_then(|(journal, key)| journal.recall(key)?.pop()) {
        if record.line().is_err() {
            record.complete(saved.line().truncated(saved.moves.len()));
        }
        return Basis::Saved(Box::new(saved));
    }
    let hints = labeller.hints(record).unwrap_or_else(|error| {
        done.counts.engine_failures += 1;
        record.fail(error);
        Hints::default()
    });
    Basis::Fresh(hints, key)
}

/// All of a record that its labels depend on.
fn content(record: &Record) -> Option<String> {
    let line = record.line().ok().or(record.bare_position())?;
    let setup = line.setup().map(|setup| (&setup.position, setup.played));
    let setup = setup
        .map(|(before, played)| format!("{} {played}", Fen::from_position(before, EnPassantMode::Legal)));
    let moves: String = (0..line.len()).map(|ply| format!(" {}", line.uci(ply))).collect();
    let cp = record.hints().scores.advantage;
    Some(format!("{};{};{moves};{cp:?}", setup.unwrap_or_default(), line.fen(0)))
}

/// The message for a record that cannot be tagged.
pub(crate) fn placed(record: &Record, error: &RecordError) -> String {
    at(record.place().map(|place| place.of(error)), error)
}

pub(crate) fn at(place: Option<Place>, error: impl Display) -> String {
    place.map_or_else(|| error.to_string(), |place| format!("{place}: {error}"))
}

pub(crate) fn has_id(record: &Record, wanted: &str) -> bool {
    let id = record.id();
    is_id(&id, wanted, || record.place().is_some_and(|place| place.to_string() == id))
}

/// An id of the form `file:line` may be given without its folders, or as the line alone.
pub(crate) fn is_id(id: &str, wanted: &str, is_place: impl Fn() -> bool) -> bool {
    id.strip_suffix(wanted)
        .is_some_and(|rest| rest.is_empty() || (rest.ends_with([':', '/', '\\']) && is_place()))
}
