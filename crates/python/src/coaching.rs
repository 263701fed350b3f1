//! A move into its verdict, and a position into its threats.

use pyo3::prelude::*;
use tactica_jobs::{GivenLine, Judging};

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
        job.judge_given(&[GivenLine::new(id, fen, moves, None)], &Judging::default(), watcher)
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
    call.run(py, |job, watcher| job.threats_given(&[GivenLine::new(id, fen, moves, None)], watcher))
}
