//! Lines into records.

use std::num::NonZeroUsize;

use pyo3::prelude::*;
use tactica::{Hints, Tagger};
use tactica_engine::{Analyst, EngineError, UciEngine};
use tactica_formats::Record;

use crate::engine::{Engines, Settings};
use crate::{Row, json, workers};

/// So many lines take long enough to be worth handing to a thread, unless each of them is searched.
const LINES_A_JOB: usize = 256;

/// The id, the FEN, the moves and the solver's advantage in centipawns.
type Given = (String, String, String, Option<i32>);

#[pyfunction]
pub(crate) fn tag(
    py: Python<'_>,
    lines: Vec<Given>,
    setup_move: bool,
    play_out: bool,
    explain: bool,
    engine: Option<Settings>,
    threads: Option<NonZeroUsize>,
) -> PyResult<Vec<Row>> {
    let engines = engine.map(|settings| Engines::start(py, settings)).transpose()?;
    let nodes = engines.as_ref().and_then(|engines| engines.nodes).unwrap_or(Analyst::DEFAULT_NODES);
    let tagger = &Tagger::new().play_out(play_out).explain(explain);
    let jobs = lines.chunks(if play_out || engines.is_some() { 1 } else { LINES_A_JOB });
    let rows = workers::run(py, jobs, threads, || {
        let mut engine = engines.as_ref().map(Engines::next);
        move |lines: &[Given]| {
            let tag_one = |(id, fen, moves, cp): &Given| {
                let mut record = Record::parse(id, fen, moves, setup_move).with_cp(*cp);
                let searched =
                    engine.as_mut().map(|engine| consult(engine, nodes, tagger, &mut record)).transpose();
                let mut hints =
                    searched.inspect_err(|error| record.fail(error)).ok().flatten().unwrap_or_default();
                hints.scores.advantage = record.hints().scores.advantage.or(hints.scores.advantage);
                row(&record, tagger, &hints)
            };
            lines.iter().map(tag_one).collect::<Vec<Row>>()
        }
    })?;
    Ok(rows.into_iter().flatten().collect())
}

/// Scores the record's line, or gives it one if it has only a position.
fn consult(
    engine: &mut UciEngine,
    nodes: u64,
    tagger: &Tagger,
    record: &mut Record,
) -> Result<Hints, EngineError> {
    let mut analyst = Analyst::new(engine).nodes(nodes);
    let mut hints = match record.bare_position() {
        Some(position) => {
            let (line, hints) = analyst.solve(position.clone())?;
            record.complete(line);
            hints
        }
        None => record.line().map_or(Ok(Hints::default()), |line| analyst.hints(line))?,
    };
    if let Ok(line) = record.line() {
        analyst.confirm(tagger, line, &mut hints)?;
    }
    Ok(hints)
}

fn row(record: &Record, tagger: &Tagger, hints: &Hints) -> Row {
    match record.line() {
        Ok(line) => (json(|writer, out| writer.write(record, &tagger.tag_with(line, hints), out)), None),
        Err(error) => (json(|writer, out| writer.write_error(record, error, out)), Some(error.to_string())),
    }
}
