//! `tactica._native`: the work behind the Python module.
//!
//! Records cross into Python as the JSON that the command line writes, so the two cannot drift apart, and a
//! result pickles as a string.
#![cfg(feature = "python")]

mod call;
mod coaching;
mod engine;
mod homework;
mod puzzles;
mod review;
mod tag;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tactica_record::Row;
use tactica_render::Diagram;

/// The English of every message, as JSON.
#[pyfunction]
fn catalogue() -> String {
    tactica_formats::catalogue()
}

/// The diagram of a record, from the marks and arrows that it holds.
#[pyfunction]
fn diagram(record: &str) -> PyResult<String> {
    let replayed = match record.parse() {
        Ok(Row::Record(record)) => record.replay(),
        Ok(Row::Failure(_)) => return Err(PyValueError::new_err("a failure has no diagram")),
        Err(invalid) => Err(invalid),
    };
    let replayed = replayed.map_err(|invalid| PyValueError::new_err(invalid.to_string()))?;
    Ok(Diagram::of_record(&replayed).to_string())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("EngineError", module.py().get_type::<engine::EngineError>())?;
    module.add_function(wrap_pyfunction!(catalogue, module)?)?;
    module.add_function(wrap_pyfunction!(tag::tag, module)?)?;
    module.add_function(wrap_pyfunction!(review::review, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::judge, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::threats, module)?)?;
    puzzles::add_to(module)?;
    homework::add_to(module)?;
    module.add_function(wrap_pyfunction!(diagram, module)?)
}
