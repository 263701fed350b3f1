//! Puzzles.

use pyo3::prelude::*;

pub fn add_to(_: &Bound<'_, PyModule>) -> PyResult<()> {
    Ok(())
}
