//! A move into its verdict, and a position into its threats.

use pyo3::prelude::*;
use tactica_jobs::{Judging, Source};

use crate::call::{Answer, Call};

#[pyfunction]
pub(crate) fn judge(
    py: Python<'_>,
    id: String,
    fen: String,
    moves: String,
    setup_move: bool,
    call: Call,
) -> PyResult<Answer> {
    call.run(py, |mut job, watcher| {
        job.read.setup_move = Some(setup_move);
        job.sources = vec![Source::lines(&[(id, fen, moves, None)])];
        job.judge(&Judging::default(), watcher)
    })
}

#[pyfunction]
pub(crate) fn threats(
    py: Python<'_>,
    id: String,
    fen: String,
    moves: String,
    call: Call,
) -> PyResult<Answer> {
    call.run(py, |mut job, watcher| {
        job.sources = vec![Source::lines(&[(id, fen, moves, None)])];
        job.threats(watcher)
    })
}
