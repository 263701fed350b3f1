//! `tactica._native`: the work behind the Python module.
//!
//! Records cross into Python as the JSON that the command line writes, so the two cannot drift apart, and a
//! result pickles as a string.
#![cfg(feature = "python")]

mod diagram;
mod engine;
mod review;
mod tag;
mod workers;

use pyo3::prelude::*;
use tactica_formats::{OutputFormat, Writer};

/// A record as JSON, and if it is an error, the message that the command line prints for it.
type Row = (String, Option<String>);

/// What `write` appends as JSON Lines, with the findings' sentences.
fn json(write: impl FnOnce(&Writer, &mut Vec<u8>)) -> String {
    let mut bytes = Vec::new();
    write(&Writer::new(OutputFormat::Jsonl).explain(true), &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The English of every message, as JSON.
#[pyfunction]
fn catalogue() -> String {
    tactica_formats::catalogue()
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("EngineError", module.py().get_type::<engine::EngineError>())?;
    module.add_function(wrap_pyfunction!(catalogue, module)?)?;
    module.add_function(wrap_pyfunction!(tag::tag, module)?)?;
    module.add_function(wrap_pyfunction!(review::review, module)?)?;
    module.add_function(wrap_pyfunction!(diagram::diagram, module)?)
}
