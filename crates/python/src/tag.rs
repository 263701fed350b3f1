//! Lines into records.

use pyo3::prelude::*;
use tactica_jobs::{Source, Tagging};

use crate::call::{Answer, Call, refused};

/// Each line is its id, its FEN, its moves and the solver's advantage in centipawns.
#[pyfunction]
pub(crate) fn tag(
    py: Python<'_>,
    lines: Vec<(String, String, String, Option<i32>)>,
    setup_move: bool,
    play_out: bool,
    only: Vec<String>,
    call: Call,
) -> PyResult<Answer> {
    let mut tagging = Tagging::default();
    tagging.play_out = play_out;
    only.iter().try_for_each(|key| tagging.ask_for(key)).map_err(refused)?;
    call.run(py, |mut job, watcher| {
        job.sources = vec![Source::lines(&lines)];
        job.read.setup_move = Some(setup_move);
        job.tag(&tagging, watcher)
    })
}
