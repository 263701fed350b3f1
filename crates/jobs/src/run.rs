//! A job under way: its outputs are open, and workers fill them in the order of the input.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;

use tactica::shakmaty::Color;
use tactica_formats::Writer;
use tactica_record::{Failure, Replayed, printable};
use tactica_render::Report;

use crate::destination::Destination;
use crate::error::{Result, refuse};
use crate::inputs::Piece;
use crate::journal::{Journal, Recipe};
use crate::order::in_order;
use crate::sink::{Layout, Share, Sink};
use crate::{Format, Job, JobError, Source, Summary, Unfinished, Watcher, counted};

/// The most chapters that a Lichess study has.
const STUDY_CHAPTERS: u64 = 64;

/// What sets one kind of job apart, as far as its outputs go.
pub(crate) struct Plan<'p> {
    pub(crate) layout: Layout<'p>,
    /// The title of a page.
    pub(crate) title: String,
    /// `None` for a job that does not save its work.
    pub(crate) recipe: Option<Recipe>,
    /// Whether JSON Lines has all the words that a record has, whatever the job says.
    pub(crate) keeps_words: bool,
}

/// What every worker shares.
pub(crate) struct Shared {
    pub(crate) sinks: Vec<Sink>,
    pub(crate) journal: Option<Journal>,
}

/// What a worker made of one task.
#[derive(Default)]
pub(crate) struct Done {
    /// One for each output.
    pub(crate) shares: Vec<Share>,
    pub(crate) counts: Summary,
    /// For the tally, each with the side under review.
    pub(crate) moments: Vec<(Replayed, Option<Color>)>,
    /// New results, for the journal.
    pub(crate) results: Vec<u8>,
    notices: Vec<Notice>,
}

enum Notice {
    Warning(String),
    Error(String),
}

impl Done {
    pub(crate) fn warn(&mut self, message: String) {
        self.notices.push(Notice::Warning(message));
    }

    pub(crate) fn report(&mut self, message: String) {
        self.notices.push(Notice::Error(message));
        self.counts.errors += 1;
    }

    /// Reports a record that failed, and gives it its place in each of `sinks`.
    pub(crate) fn fail(
        &mut self,
        sinks: &[Sink],
        failure: &Failure,
        message: String,
        write: impl Fn(&Writer, &mut Vec<u8>),
    ) {
        sinks
            .iter()
            .zip(&mut self.shares)
            .for_each(|(sink, share)| sink.failure(failure, &message, &write, share));
        self.report(message);
    }

    /// Reports a record that failed where lines are being chosen. Only a page keeps it, since its reader sees no
    /// other report of it.
    pub(crate) fn fail_on_pages(&mut self, sinks: &[Sink], failure: &Failure, message: String) {
        let pages = sinks.iter().zip(&mut self.shares).filter(|(sink, _)| matches!(sink, Sink::Page));
        pages.for_each(|(sink, share)| sink.failure(failure, &message, |_, _| {}, share));
        self.report(message);
    }

    /// Writes the moments of one game, and passes them on to the tally.
    pub(crate) fn add_game(
        &mut self,
        sinks: &[Sink],
        moments: Vec<Replayed>,
        game: Option<&tactica_formats::Game>,
        side: Option<Color>,
    ) {
        sinks
            .iter()
            .zip(&mut self.shares)
            .for_each(|(sink, share)| sink.moments(&moments, game, side, share));
        self.moments.extend(moments.into_iter().map(|moment| (moment, side)));
    }
}

/// One output, and what has gone into it.
struct Outlet<'a> {
    format: Format,
    destination: Destination<'a>,
    page: Report,
    /// A diagram waits for the end, in case another comes.
    diagram: Vec<u8>,
    items: u64,
}

pub(crate) struct Run<'a, 'w> {
    shared: Shared,
    outlets: Vec<Outlet<'a>>,
    threads: usize,
    input_bytes: Option<u64>,
    pub(crate) summary: Summary,
    pub(crate) watcher: &'w mut dyn Watcher,
}

impl<'a, 'w> Run<'a, 'w> {
    /// Takes the outputs out of a job, and opens them.
    pub(crate) fn open(job: &mut Job<'a>, plan: Plan, watcher: &'w mut dyn Watcher) -> Result<Run<'a, 'w>> {
        let (mut sinks, mut outlets) = (Vec::new(), Vec::new());
        for output in std::mem::take(&mut job.outputs) {
            let format = output.format;
            let explain = job.explain || (plan.keeps_words && format == Format::Jsonl);
            sinks.push(Sink::new(&output, explain, plan.layout).with_changes(job.choice.changed.is_some()));
            let destination = Destination::open(output.target, &job.sources)?;
            if let Some(draft) = &destination.draft {
                let has_games = matches!(plan.layout, Layout::Moments) && plan.recipe.is_some();
                let is_readable = has_games && format != Format::Html && destination.is_plain();
                watcher.opened(if is_readable { Unfinished::Games } else { Unfinished::Draft }(
                    draft.path.clone(),
                ));
            }
            outlets.push(Outlet {
                format,
                destination,
                page: Report::new(&plan.title),
                diagram: Vec::new(),
                items: 0,
            });
        }
        let journal = open_journal(&outlets, plan.recipe, job.resume, watcher)?;
        for (sink, outlet) in sinks.iter().zip(&mut outlets) {
            outlet.destination.write(&sink.header(plan.layout))?;
        }
        Ok(Run {
            shared: Shared { sinks, journal },
            outlets,
            threads: job
                .threads
                .or_else(|| thread::available_parallelism().ok())
                .map_or(1, NonZeroUsize::get),
            input_bytes: job.sources.iter().map(Source::size).sum(),
            summary: Summary::default(),
            watcher,
        })
    }

    /// Each thread hires a worker and puts tasks through it, and this thread writes the results.
    pub(crate) fn work<T, W: FnMut(T, &Shared, &mut Done)>(
        &mut self,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        hire: impl Fn() -> W + Sync,
    ) -> Result<()> {
        self.work_then(pieces, hire, |_, _| {})
    }

    /// As [`work`](Run::work), and `in_turn` sees each result in the order of the input before it is written.
    pub(crate) fn work_then<T, W: FnMut(T, &Shared, &mut Done)>(
        &mut self,
        pieces: impl Iterator<Item = Piece<T>> + Send,
        hire: impl Fn() -> W + Sync,
        mut in_turn: impl FnMut(&Shared, &mut Done),
    ) -> Result<()> {
        let Run { shared, outlets, summary, watcher, .. } = self;
        let spare_shares = Mutex::new(Vec::new());
        let spares = || spare_shares.lock().unwrap_or_else(PoisonError::into_inner);
        let worker = || {
            let (mut work, shared) = (hire(), &*shared);
            move |piece| {
                let mut done = Done { shares: spares().pop().unwrap_or_default(), ..Done::default() };
                done.shares.resize_with(shared.sinks.len(), Share::default);
                let position = match piece {
                    Piece::Task(task, position) => {
                        work(task, shared, &mut done);
                        Some(position)
                    }
                    Piece::Refused(message) => {
                        done.report(message);
                        None
                    }
                };
                // Saved here and not in order, so that no result waits behind a slow one.
                shared.journal.iter().try_for_each(|journal| journal.save(&done.results))?;
                Ok((done, position))
            }
        };
        watcher.started(self.input_bytes);
        let worked = in_order(pieces, self.threads, worker, |done: Result<(Done, Option<u64>)>| {
            let (mut done, position) = done?;
            in_turn(shared, &mut done);
            outlets
                .iter_mut()
                .zip(&mut done.shares)
                .try_for_each(|(outlet, share)| outlet.take(share, *watcher))?;
            spares().push(done.shares);
            for notice in done.notices {
                match notice {
                    Notice::Warning(message) => watcher.warning(&message),
                    Notice::Error(message) => watcher.error(&message),
                }
            }
            summary.merge(done.counts);
            done.moments.iter().for_each(|(moment, side)| summary.tally.add_record(moment, *side));
            let is_stopped =
                position.is_some_and(|position| watcher.progress(summary.records, position).is_break());
            if is_stopped { Err(JobError::Stopped) } else { Ok(()) }
        });
        watcher.ended();
        worked
    }

    /// Ends each output that is text with `text`.
    pub(crate) fn close_text(&mut self, text: &str) -> Result<()> {
        let mut texts = self.outlets.iter_mut().filter(|outlet| outlet.format == Format::Text);
        texts.try_for_each(|outlet| outlet.destination.write(text.as_bytes()))
    }

    /// Puts a remark on each page.
    pub(crate) fn note_on_pages(&mut self, note: &str) {
        self.outlets.iter_mut().for_each(|outlet| outlet.page.note(note));
    }

    /// Completes every output before any replaces a file, so that a full disk leaves all the old ones.
    pub(crate) fn finish(self) -> Result<Summary> {
        let Run { shared, outlets, summary, watcher, .. } = self;
        let has_only_failed = summary.errors > 0 && summary.labelled == 0;
        let mut closed = Vec::new();
        for mut outlet in outlets {
            let replaces_a_file =
                outlet.destination.draft.as_ref().is_some_and(|draft| draft.target.exists());
            if has_only_failed && replaces_a_file {
                watcher.warning(&format!(
                    "every record failed, so {} is left as it was",
                    outlet.destination.name
                ));
            } else if outlet.format != Format::Svg || outlet.items > 0 {
                outlet.complete(watcher)?;
                closed.extend(outlet.destination.close()?);
            }
        }
        closed.into_iter().try_for_each(|file| file.publish())?;
        match shared.journal {
            Some(journal)
                if journal.is_worth_keeping() && (summary.engine_failures > 0 || has_only_failed) =>
            {
                let name = journal.path.to_string_lossy();
                watcher.warning(&format!(
                    "{} keeps the work that was done; --resume tries only the rest again",
                    printable(&name)
                ));
            }
            journal => journal.into_iter().for_each(Journal::discard),
        }
        Ok(summary)
    }
}

impl Outlet<'_> {
    /// Leaves the share empty.
    fn take(&mut self, share: &mut Share, watcher: &mut dyn Watcher) -> Result<()> {
        self.items += std::mem::take(&mut share.items);
        self.page.extend(share.entries.drain(..));
        share.rows.drain(..).for_each(|(row, error)| self.destination.hand_over(row, error));
        let mut written = Ok(());
        match self.format {
            Format::Svg if self.items > 1 => {
                refuse!("--svg draws one line, and there are more; pick one with --id")
            }
            Format::Svg => self.diagram.extend(&share.bytes),
            _ if self.destination.is_terminal() => {
                watcher.aside(&mut || written = self.destination.write(&share.bytes))
            }
            _ => written = self.destination.write(&share.bytes),
        }
        share.bytes.clear();
        written
    }

    /// Writes what had to wait for the last record.
    fn complete(&mut self, watcher: &mut dyn Watcher) -> Result<()> {
        match self.format {
            Format::Html => {
                self.page.size_notice().iter().for_each(|notice| watcher.warning(notice));
                self.destination.print(&self.page)
            }
            Format::Pgn if self.items > STUDY_CHAPTERS => {
                let (name, chapters) = (&self.destination.name, counted(self.items, "chapter"));
                watcher.warning(&format!(
                    "{name} has {chapters}, and a Lichess study takes {STUDY_CHAPTERS}; to import them all, split it"
                ));
                Ok(())
            }
            _ => self.destination.write(&self.diagram),
        }
    }
}

/// The journal lies beside one of the files: the one that has one already, or else the first.
fn open_journal(
    outlets: &[Outlet],
    recipe: Option<Recipe>,
    resume: bool,
    watcher: &mut dyn Watcher,
) -> Result<Option<Journal>> {
    let drafts: Vec<_> = outlets.iter().filter_map(|outlet| outlet.destination.draft.as_ref()).collect();
    let paths: Vec<_> = drafts.iter().map(|draft| draft.target.with_added_extension("resume")).collect();
    let path = paths.iter().find(|path| path.exists()).or(paths.first());
    if resume && path.is_none() {
        refuse!("--resume goes on with a file; name it with -o");
    }
    let journal =
        path.zip(recipe).map(|(path, recipe)| Journal::open(path.clone(), recipe, resume)).transpose()?;
    if let Some(journal) = &journal {
        let name = journal.path.to_string_lossy();
        match (resume, journal.earlier) {
            (true, 0) => {
                watcher.warning("no work was saved for this output, so the job starts from the beginning")
            }
            (false, earlier @ 1..) => watcher.warning(&format!(
                "{} holds {} of a job that was stopped; this one starts afresh, and --resume would use them",
                printable(&name),
                counted(earlier, "result")
            )),
            _ => {}
        }
        watcher.opened(Unfinished::Journal(journal.path.clone()));
    }
    drafts.iter().filter(|_| resume).for_each(|draft| draft.remove_abandoned());
    Ok(journal)
}
