//! A job under way: its outputs are open, and workers fill them in the order of the input.

mod done;
mod outlet;

use std::sync::Mutex;

use tactica_engine::Engine;
use tactica_formats::{Columns, FieldColumns, OutputFormat, Subject, Writer};
use tactica_record::printable;

use self::done::Shared;
pub(crate) use self::done::{Done, Fault, Share, Sink, at, placed};
use self::outlet::Outlet;
use crate::error::{Result, refuse};
use crate::inputs::Piece;
use crate::journal::{Journal, Recipe};
use crate::order::{in_order, locked};
use crate::output::Target;
use crate::watcher::go_on;
use crate::{Engines, Format, Job, JobError, Output, Source, Summary, Unfinished, Watcher, source};

/// What sets one kind of job apart, as far as its outputs go.
#[derive(Default)]
pub(crate) struct Plan<'p> {
    pub(crate) subject: Subject,
    /// The input's columns, which a sheet keeps.
    pub(crate) columns: Option<&'p Columns>,
    /// For stored records, the fields that a sheet gives back as columns. JSON Lines then keeps all their words.
    pub(crate) stored: Option<&'p FieldColumns>,
    /// The title of a page. The default names the files.
    pub(crate) title: Option<&'p str>,
    /// `None` for a job that does not save its work.
    pub(crate) recipe: Option<Recipe>,
}

impl Plan<'_> {
    fn sink(&self, output: &Output, job: &Job) -> Sink {
        let format = match output.format {
            Format::Text => OutputFormat::Text,
            Format::Jsonl => OutputFormat::Jsonl,
            Format::Csv => OutputFormat::Csv,
            Format::Tsv => OutputFormat::Tsv,
            Format::Pgn => OutputFormat::Pgn,
            Format::Explanation => return Sink::Explanations { colour: output.colour, width: output.width },
            Format::Html => return Sink::Page,
            Format::Svg => return Sink::Diagram,
        };
        let explain = job.explain || (self.stored.is_some() && format == OutputFormat::Jsonl);
        let mut writer = Writer::new(format).of(self.subject).explain(explain).colour(output.colour);
        if !output.is_stored() {
            return Sink::Rows(writer.explain(true));
        }
        if let Some(columns) = self.columns {
            writer = writer.keeping(columns);
        }
        if let Some(fields) = self.stored {
            writer = writer.restoring(fields);
        }
        Sink::Bytes(if job.choice.changed.is_some() { writer.with_changes() } else { writer })
    }
}

pub(crate) struct Run<'a, 'w> {
    shared: Shared,
    outlets: Vec<Outlet<'a>>,
    threads: usize,
    engines: Engines,
    pub(crate) input_bytes: Option<u64>,
    /// Whether the user is to be told of an input with no records. A review's own text says so.
    expects_records: bool,
    pub(crate) summary: Summary,
    pub(crate) watcher: &'w mut dyn Watcher,
}

impl<'a, 'w> Run<'a, 'w> {
    /// Takes the engines and the outputs out of a job, and opens the outputs.
    pub(crate) fn open(job: &mut Job<'a>, plan: Plan, watcher: &'w mut dyn Watcher) -> Result<Run<'a, 'w>> {
        let sinks: Vec<_> = job.outputs.iter().map(|output| plan.sink(output, job)).collect();
        let title = plan.title.map_or_else(|| source::title(&job.sources), str::to_owned);
        let is_review = plan.subject == Subject::Moments && plan.stored.is_none();
        let mut outlets = Vec::<Outlet>::new();
        for output in std::mem::take(&mut job.outputs) {
            if let Target::File(path) = &output.target
                && outlets.iter().flat_map(|outlet| &outlet.draft).any(|draft| draft.is_for(path))
            {
                refuse!("{} is named more than once", printable(&path.to_string_lossy()));
            }
            let outlet = Outlet::open(output, &job.sources, &title)?;
            if let Some(draft) = &outlet.draft {
                let kind =
                    if is_review && outlet.is_readable() { Unfinished::Games } else { Unfinished::Draft };
                watcher.opened(kind(draft.path().to_owned()));
            }
            outlets.push(outlet);
        }
        let files = outlets.iter().flat_map(|outlet| &outlet.draft).map(|draft| &*draft.target);
        let journal = match plan.recipe {
            Some(recipe) => Journal::find(job, files, recipe, watcher)?,
            None => None,
        };
        for (sink, outlet) in sinks.iter().zip(&mut outlets) {
            if let Sink::Bytes(writer) = sink {
                let mut header = Vec::new();
                writer.write_header(&mut header);
                outlet.write(&header)?;
            }
        }
        Ok(Run {
            shared: Shared { sinks, journal, themes: job.themes.clone(), counts_themes: job.counts_themes },
            outlets,
            threads: job.thread_count(),
            engines: job.engines.take().unwrap_or_else(Engines::builtin),
            input_bytes: job.sources.iter().map(Source::size).sum(),
            expects_records: !is_review && job.given_lines().is_none(),
            summary: Summary::default(),
            watcher,
        })
    }

    /// Each thread puts tasks to `work` with an engine of its own, and this thread writes the results. A job that has
    /// no engines gets the built-in search.
    pub(crate) fn work<T>(
        &mut self,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        work: impl Fn(T, &mut dyn Engine, &mut Done) + Sync,
    ) -> Result<()> {
        self.work_then(pieces, work, |(), _| {})
    }

    /// As [`work`](Run::work), and `in_turn` gets what each task returned, in the order of the input, before it is written.
    pub(crate) fn work_then<T, R: Default + Send>(
        &mut self,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        work: impl Fn(T, &mut dyn Engine, &mut Done) -> R + Sync,
        mut in_turn: impl FnMut(R, &mut Done),
    ) -> Result<()> {
        let Run { shared, outlets, engines, summary, watcher, .. } = self;
        let (shared, work, spare_shares) = (&*shared, &work, &Mutex::new(Vec::<Vec<Share>>::new()));
        let worker = || {
            let mut engine = engines.take();
            move |(number, Piece { task, notices, reach })| {
                let mut shares = locked(spare_shares).pop().unwrap_or_default();
                shares.resize_with(shared.sinks.len(), Share::default);
                let (counts, moments, games, results) = Default::default();
                let mut done = Done { shared, number, shares, counts, moments, games, results, notices };
                let returned = task.map(|task| work(task, &mut *engine, &mut done)).unwrap_or_default();
                // Saved here and not in order, so that no result waits behind a slow one.
                if let Some(journal) = &shared.journal {
                    journal.save(&done.results)?;
                }
                Ok((returned, done, reach))
            }
        };
        watcher.started(self.input_bytes);
        let worked = in_order(pieces.enumerate(), self.threads, worker, |done: Result<(R, Done, u64)>| {
            let (returned, mut done, reach) = done?;
            in_turn(returned, &mut done);
            for (outlet, share) in outlets.iter_mut().zip(&mut done.shares) {
                outlet.take(share, *watcher)?;
            }
            locked(spare_shares).push(done.shares);
            done.notices.into_iter().for_each(|notice| summary.report(notice, *watcher));
            summary.merge(done.counts);
            done.moments.iter().for_each(|(moment, side)| summary.tally.add_record(moment, *side));
            for (game, side) in done.games.iter().filter_map(|game| Some((game, game.side?))) {
                summary.habits.add(game, side.into());
            }
            go_on(*watcher, summary.records, reach)
        });
        watcher.ended();
        if worked.as_ref().is_err_and(JobError::is_closed_pipe)
            && let Some(journal) = &shared.journal
        {
            journal.give_up();
        }
        worked
    }

    /// Ends each output that is text with `text`.
    pub(crate) fn close_text(&mut self, text: &str) -> Result<()> {
        let mut texts = self.outlets.iter_mut().filter(|outlet| outlet.format == Format::Text);
        texts.try_for_each(|outlet| outlet.write(text.as_bytes()))
    }

    /// Puts a remark on each page.
    pub(crate) fn note_on_pages(&mut self, note: &str) {
        self.outlets.iter_mut().for_each(|outlet| outlet.page.note(note));
    }

    /// Completes every output before any replaces a file, so that a full disk leaves all the old ones.
    pub(crate) fn finish(self) -> Result<Summary> {
        let Run { shared, outlets, summary, watcher, .. } = self;
        let mut drafts = Vec::new();
        for mut outlet in outlets {
            if summary.has_only_failed() && outlet.draft.as_ref().is_some_and(|draft| draft.target.exists()) {
                watcher.warning(&format!("every record failed, so {} is left as it was", outlet.name));
            } else if outlet.format != Format::Svg || outlet.items > 0 {
                if let Some(habits) = summary.habits() {
                    outlet.page.habits(habits);
                }
                outlet.complete(watcher)?;
                drafts.extend(outlet.draft.map(|draft| (draft, outlet.name)));
            }
        }
        drafts.into_iter().try_for_each(|(draft, name)| draft.publish().map_err(JobError::writing(name)))?;
        if let Some(journal) = &shared.journal {
            journal.finish(&summary, watcher);
        }
        if self.expects_records && summary.records + summary.errors == 0 {
            watcher.warning("the input holds no records");
        }
        Ok(summary)
    }
}
