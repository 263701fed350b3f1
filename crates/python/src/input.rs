//! Where lines or games are.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tactica_jobs::Source;

#[derive(FromPyObject)]
pub(crate) enum Input {
    /// With a name for messages.
    Bytes(String, PyBackedBytes),
    File(PathBuf),
}

impl From<Input> for Source {
    fn from(input: Input) -> Source {
        match input {
            Input::Bytes(name, bytes) => Source::bytes(name, &*bytes),
            Input::File(path) => Source::file(path),
        }
    }
}
