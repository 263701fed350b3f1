//! Games into moments, annotated games and puzzles.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::prelude::*;
use tactica_jobs::{Annotating, Dates, Job, JobError, Puzzling, Reviewing, Summary, Watcher};

use crate::call::{Answer, Call, parsed, themes, write_to};
use crate::input::Input;

/// Where the games are, and which of them are wanted.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Games {
    input: Input,
    encoding: Option<String>,
    player: Option<String>,
    last: Option<NonZeroUsize>,
    since: Option<String>,
    until: Option<String>,
}

impl Games {
    /// Gives `work` a job that reads them, with the player and the dates.
    fn run(
        self,
        py: Python<'_>,
        call: Call,
        work: impl FnOnce(Job, (Option<String>, Dates), &mut dyn Watcher) -> Result<Summary, JobError> + Send,
    ) -> PyResult<Answer> {
        let (source, encoding, mut dates) = (self.input.into(), parsed(self.encoding)?, Dates::default());
        (dates.last, dates.since, dates.until) = (self.last, parsed(self.since)?, parsed(self.until)?);
        call.run(py, |mut job, watcher| {
            (job.sources, job.read.encoding) = (vec![source], encoding);
            work(job, (self.player, dates), watcher)
        })
    }
}

#[pyfunction]
pub(crate) fn review(
    py: Python<'_>,
    games: Games,
    keys: Vec<String>,
    allowed: bool,
    call: Call,
) -> PyResult<Answer> {
    let mut reviewing = Reviewing::default();
    (reviewing.themes, reviewing.allowed) = (themes(&keys)?, allowed);
    games.run(py, call, |job, wanted, watcher| {
        (reviewing.player, reviewing.dates) = wanted;
        job.review(&reviewing, watcher)
    })
}

#[pyfunction]
pub(crate) fn annotate(
    py: Python<'_>,
    games: Games,
    output: Option<PathBuf>,
    call: Call,
) -> PyResult<Answer> {
    games.run(py, call, |mut job, wanted, watcher| {
        let mut annotating = Annotating::default();
        (annotating.player, annotating.dates) = wanted;
        write_to(output, &mut job)?;
        job.annotate(&annotating, watcher)
    })
}

#[pyfunction]
pub(crate) fn puzzles(py: Python<'_>, games: Games, keys: Vec<String>, call: Call) -> PyResult<Answer> {
    let mut puzzling = Puzzling::default();
    puzzling.themes = themes(&keys)?;
    games.run(py, call, |job, wanted, watcher| {
        (puzzling.player, puzzling.dates) = wanted;
        job.puzzles(&puzzling, watcher)
    })
}
