//! Games into moments, and into annotated games.

use std::fs::File;
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tactica::Theme;
use tactica_formats::Encoding;
use tactica_jobs::{Annotating, Dates, Format, Output, Reviewing, Source};

use crate::call::{Answer, Call};

/// Where the games are.
#[derive(FromPyObject)]
pub(crate) enum Pgn {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

impl Pgn {
    pub(crate) fn open(self, encoding: Option<&str>) -> PyResult<(Source, Option<Encoding>)> {
        let encoding = encoding.map(str::parse).transpose().map_err(PyValueError::new_err::<String>)?;
        let source = match self {
            Pgn::Bytes(bytes) => Source::bytes("pgn", &*bytes),
            Pgn::File(path) => {
                // Python expects an `OSError` of the right kind. A named pipe can be opened only once.
                if path.is_file() || !path.exists() {
                    File::open(&path).map_err(|error| {
                        io::Error::new(error.kind(), format!("{}: {error}", path.display()))
                    })?;
                }
                Source::file(path)
            }
        };
        Ok((source, encoding))
    }
}

/// The last games, the dates to start from and to end with, and the themes.
#[derive(FromPyObject)]
pub(crate) struct Narrowing(Option<NonZeroUsize>, Option<String>, Option<String>, Vec<String>);

impl Narrowing {
    pub(crate) fn read(self) -> PyResult<(Dates, Vec<&'static Theme>)> {
        let Narrowing(last, since, until, themes) = self;
        let period = |text: Option<String>| {
            text.map(|text| text.parse()).transpose().map_err(PyValueError::new_err::<String>)
        };
        let mut dates = Dates::default();
        (dates.last, dates.since, dates.until) = (last, period(since)?, period(until)?);
        let themes = themes.iter().map(|key| tactica::theme(key)).collect::<Result<_, _>>();
        Ok((dates, themes.map_err(|unknown| PyValueError::new_err(unknown.to_string()))?))
    }
}

#[pyfunction]
pub(crate) fn review(
    py: Python<'_>,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<String>,
    call: Call,
    narrowing: Narrowing,
    allowed: bool,
) -> PyResult<Answer> {
    let (source, encoding) = pgn.open(encoding)?;
    let mut reviewing = Reviewing::default();
    (reviewing.player, reviewing.allowed) = (player, allowed);
    (reviewing.dates, reviewing.themes) = narrowing.read()?;
    call.run(py, |mut job, watcher| {
        (job.sources, job.read.encoding) = (vec![source], encoding);
        job.review(&reviewing, watcher)
    })
}

#[pyfunction]
pub(crate) fn annotate(
    py: Python<'_>,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<String>,
    call: Call,
    narrowing: Narrowing,
    output: Option<PathBuf>,
) -> PyResult<Answer> {
    let (source, encoding) = pgn.open(encoding)?;
    let mut annotating = Annotating::default();
    (annotating.player, annotating.dates) = (player, narrowing.read()?.0);
    call.run(py, |mut job, watcher| {
        (job.sources, job.read.encoding) = (vec![source], encoding);
        if let Some(path) = output {
            let format = Format::of_path(&path)?.unwrap_or(Format::Text);
            job.outputs.push(Output::file(path, format));
        }
        job.annotate(&annotating, watcher)
    })
}
