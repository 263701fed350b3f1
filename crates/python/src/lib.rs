//! `tactica._native`: the work behind the Python module.
//!
//! Records cross into Python as the JSON that the command line writes, so the two cannot drift apart, and a
//! result pickles as a string.
#![cfg(feature = "python")]

mod call;
mod coaching;
mod engine;
mod games;
mod homework;
mod input;
mod stored;
mod tag;

use pyo3::prelude::*;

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
    module.add_function(wrap_pyfunction!(games::review, module)?)?;
    module.add_function(wrap_pyfunction!(games::annotate, module)?)?;
    module.add_function(wrap_pyfunction!(stored::habits, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::judge, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::threats, module)?)?;
    module.add_function(wrap_pyfunction!(games::puzzles, module)?)?;
    module.add_function(wrap_pyfunction!(stored::estimate_rating, module)?)?;
    module.add_function(wrap_pyfunction!(stored::weaknesses, module)?)?;
    module.add_function(wrap_pyfunction!(homework::choose, module)?)?;
    module.add_function(wrap_pyfunction!(homework::homework, module)?)?;
    module.add_function(wrap_pyfunction!(stored::diagram, module)?)
}
