//! Games into moments.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tactica_jobs::{Reviewing, Source};

use crate::call::{Answer, Call};

/// Where the games are.
#[derive(FromPyObject)]
pub(crate) enum Pgn {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

#[pyfunction]
pub(crate) fn review(
    py: Python<'_>,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<String>,
    call: Call,
) -> PyResult<Answer> {
    let encoding = encoding.map(str::parse).transpose().map_err(PyValueError::new_err::<String>)?;
    let source = match pgn {
        Pgn::Bytes(bytes) => Source::bytes("pgn", &*bytes),
        Pgn::File(path) => {
            // Python expects an `OSError` of the right kind. A named pipe can be opened only once.
            if path.is_file() || !path.exists() {
                File::open(&path)
                    .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
            }
            Source::file(path)
        }
    };
    call.run(py, |mut job, watcher| {
        let mut reviewing = Reviewing::default();
        reviewing.player = player;
        (job.sources, job.read.encoding) = (vec![source], encoding);
        job.review(&reviewing, watcher)
    })
}
