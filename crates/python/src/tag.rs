//! Lines into records.

use pyo3::prelude::*;
use tactica_jobs::{GivenLine, Tagging};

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
        let lines: Vec<_> =
            lines.into_iter().map(|(id, fen, moves, cp)| GivenLine::new(id, fen, moves, cp)).collect();
        job.read.setup_move = Some(setup_move);
        job.tag_given(&lines, &tagging, watcher)
    })
}
