//! Games into puzzles.

use pyo3::prelude::*;
use tactica_jobs::Puzzling;

use crate::call::{Answer, Call};
use crate::review::{Narrowing, Pgn};

#[pyfunction]
pub(crate) fn puzzles(
    py: Python<'_>,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<String>,
    call: Call,
    narrowing: Narrowing,
) -> PyResult<Answer> {
    let (source, encoding) = pgn.open(encoding)?;
    let mut puzzling = Puzzling::default();
    puzzling.player = player;
    (puzzling.dates, puzzling.themes) = narrowing.read()?;
    call.run(py, |mut job, watcher| {
        (job.sources, job.read.encoding) = (vec![source], encoding);
        job.puzzles(&puzzling, watcher)
    })
}
