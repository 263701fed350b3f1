//! Games into puzzles, and what is worked out from stored records.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tactica_jobs::Puzzling;
use tactica_record::{Replayed, Row};
use tactica_review::Tally;

use crate::call::{Answer, Call};
use crate::review::{Narrowing, Pgn};

#[pyfunction]
fn puzzles(
    py: Python<'_>,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<String>,
    call: Call,
    narrowing: Narrowing,
) -> PyResult<Answer> {
    let (source, encoding) = pgn.open(encoding)?;
    let mut puzzling = Puzzling::default();
    puzzling.player = player;
    (puzzling.dates, puzzling.themes) = narrowing.read()?;
    call.run(py, |mut job, watcher| {
        (job.sources, job.read.encoding) = (vec![source], encoding);
        job.puzzles(&puzzling, watcher)
    })
}

#[pyfunction]
fn estimate_rating(record: &str) -> PyResult<u32> {
    Ok(tactica_review::estimate_rating(&replayed(record)?))
}

/// A theme, how often it was missed and allowed, its cost and its weight.
type Weakness = (&'static str, u64, u64, f64, f64);

#[pyfunction]
fn weaknesses(moments: Vec<String>) -> PyResult<Vec<Weakness>> {
    let mut tally = Tally::new();
    for moment in moments {
        tally.add_record(&*replayed(&moment)?, None);
    }
    Ok(tally
        .weaknesses()
        .iter()
        .map(|it| (it.theme.key(), it.missed, it.allowed, it.cost, it.weight()))
        .collect())
}

fn replayed(record: &str) -> PyResult<Replayed> {
    let replayed = match record.parse() {
        Ok(Row::Record(record)) => record.replay(),
        Ok(Row::Failure(_)) => return Err(PyValueError::new_err("a failure has no line")),
        Err(invalid) => Err(invalid),
    };
    replayed.map_err(|invalid| PyValueError::new_err(invalid.to_string()))
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(puzzles, module)?)?;
    module.add_function(wrap_pyfunction!(estimate_rating, module)?)?;
    module.add_function(wrap_pyfunction!(weaknesses, module)?)
}
