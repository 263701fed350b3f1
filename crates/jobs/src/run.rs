//! A job under way: its outputs are open, and workers fill them in the order of the input.

mod done;
mod outlet;
mod resume;

use std::sync::Mutex;

use tactica_record::printable;

use self::done::Notice;
pub(crate) use self::done::{Done, Shared, is_of_one_game};
use self::outlet::Outlet;
use self::resume::{close_journal, open_journal};
use crate::destination::Destination;
use crate::error::{Result, refuse};
use crate::inputs::Piece;
use crate::journal::{Home, Recipe};
use crate::order::{in_order, locked};
use crate::output::Target;
use crate::sink::{Layout, Share, Sink};
use crate::watcher::go_on;
use crate::{Format, Job, JobError, Source, Summary, Unfinished, Watcher};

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
        let (mut sinks, mut outlets) = (Vec::new(), Vec::<Outlet>::new());
        for output in std::mem::take(&mut job.outputs) {
            let format = output.format;
            let explain = job.explain || (plan.keeps_words && format == Format::Jsonl);
            sinks.push(Sink::new(&output, explain, plan.layout).with_changes(job.choice.changed.is_some()));
            let mut drafts = outlets.iter().filter_map(|outlet| outlet.destination.draft.as_ref());
            if let Target::File(path) = &output.target
                && drafts.any(|draft| draft.is_for(path))
            {
                refuse!("{} is named more than once", printable(&path.to_string_lossy()));
            }
            let destination = Destination::open(output.target, format, &job.sources)?;
            if let Some(draft) = &destination.draft {
                let has_games = matches!(plan.layout, Layout::Moments) && plan.recipe.is_some();
                let is_readable = has_games && format != Format::Html && destination.is_plain();
                watcher.opened(if is_readable { Unfinished::Games } else { Unfinished::Draft }(
                    draft.path().to_owned(),
                ));
            }
            outlets.push(Outlet::new(format, destination, &plan.title));
        }
        let journal = open_journal(job, &outlets, plan.recipe, watcher)?;
        for (sink, outlet) in sinks.iter().zip(&mut outlets) {
            outlet.destination.write(&sink.header(plan.layout))?;
        }
        Ok(Run {
            shared: Shared { sinks, journal },
            outlets,
            threads: job.thread_count(),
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
        let spares = || locked(&spare_shares);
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
            for (game, side) in done.games.iter().filter_map(|game| Some((game, game.side?))) {
                summary.habits.add(game, side.into());
            }
            position.map_or(Ok(()), |position| go_on(*watcher, summary.records, position))
        });
        watcher.ended();
        // A reader that has all that it wants will not be back for the rest.
        if worked.as_ref().is_err_and(JobError::is_closed_pipe)
            && let Some(journal) = &shared.journal
            && journal.home == Home::Cache
            && journal.usable() == 0
        {
            journal.close();
        }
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
        let mut closed = Vec::new();
        for mut outlet in outlets {
            let replaces_a_file =
                outlet.destination.draft.as_ref().is_some_and(|draft| draft.target.exists());
            if summary.has_only_failed() && replaces_a_file {
                watcher.warning(&format!(
                    "every record failed, so {} is left as it was",
                    outlet.destination.name
                ));
            } else if outlet.format != Format::Svg || outlet.items > 0 {
                summary.habits().into_iter().for_each(|habits| outlet.page.habits(habits));
                outlet.complete(watcher)?;
                closed.extend(outlet.destination.close()?);
            }
        }
        closed.into_iter().try_for_each(|file| file.publish())?;
        shared.journal.iter().for_each(|journal| close_journal(journal, &summary, watcher));
        Ok(summary)
    }
}
