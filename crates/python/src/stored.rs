//! What is worked out from stored records.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tactica_record::{AnnotatedGame, Replayed, Row};
use tactica_render::Diagram;
use tactica_review::{HabitTally, Tally};

/// The diagram of a record, from the marks and arrows that it holds.
#[pyfunction]
pub(crate) fn diagram(record: &str) -> PyResult<String> {
    Ok(Diagram::of_record(&replayed(record, "diagram")?).to_string())
}

#[pyfunction]
pub(crate) fn estimate_rating(record: &str) -> PyResult<u32> {
    Ok(tactica_review::estimate_rating(&replayed(record, "line")?))
}

/// A theme, how often it was missed and allowed, its cost and its weight.
type Weakness = (&'static str, u64, u64, f64, f64);

#[pyfunction]
pub(crate) fn weaknesses(moments: Vec<String>) -> PyResult<Vec<Weakness>> {
    let mut tally = Tally::new();
    for moment in moments {
        tally.add_record(&*replayed(&moment, "line")?, None);
    }
    Ok(tally
        .weaknesses()
        .iter()
        .map(|it| (it.theme.key(), it.missed, it.allowed, it.cost, it.weight()))
        .collect())
}

/// `wanted` is what a failure is said to lack.
fn replayed(record: &str, wanted: &str) -> PyResult<Replayed> {
    let replayed = match record.parse() {
        Ok(Row::Record(record)) => record.replay(),
        Ok(Row::Failure(_)) => return Err(PyValueError::new_err(format!("a failure has no {wanted}"))),
        Err(invalid) => Err(invalid),
    };
    replayed.map_err(|invalid| PyValueError::new_err(invalid.to_string()))
}

/// The habits in some annotated games, as JSON.
#[pyfunction]
pub(crate) fn habits(games: Vec<String>) -> PyResult<String> {
    let mut tally = HabitTally::new();
    for game in games {
        let game =
            game.parse::<AnnotatedGame>().map_err(|invalid| PyValueError::new_err(invalid.to_string()))?;
        tally.add(&game, game.player_side().map_err(PyValueError::new_err)?);
    }
    Ok(tally.habits().to_json())
}
