//! Games into moments.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tactica::Tagger;
use tactica_engine::UciEngine;
use tactica_formats::{Batch, Game, Input, InputFormat, Place, ReadOptions, Review};
use tactica_review::Reviewer;

use crate::engine::{Engines, Settings};
use crate::{Row, json, workers};

/// Where the games are.
#[derive(FromPyObject)]
pub(crate) enum Pgn {
    Bytes(PyBackedBytes),
    File(PathBuf),
}

/// What is done with each game.
struct Job<'a> {
    reviewer: Reviewer,
    player: Option<&'a str>,
}

/// The rows of all the games, and how many games had the player.
#[pyfunction]
#[allow(clippy::too_many_arguments)]
pub(crate) fn review(
    py: Python<'_>,
    name: &str,
    pgn: Pgn,
    encoding: Option<&str>,
    player: Option<&str>,
    explain: bool,
    engine: Option<Settings>,
    threads: Option<NonZeroUsize>,
) -> PyResult<(Vec<Row>, usize)> {
    let input = open(name, pgn, encoding)?;
    let engines = engine.map(|settings| Engines::start(py, settings)).transpose()?;
    let nodes = engines.as_ref().and_then(|engines| engines.nodes).unwrap_or(Reviewer::DEFAULT_NODES);
    let reviewer = Reviewer::new().nodes(nodes).with_tagger(Tagger::new().explain(explain));
    let job = &Job { reviewer, player };
    let batches = if engines.is_some() { input.in_batches_of(1) } else { input };
    let games = workers::run(py, batches, threads, || {
        let mut engine = engines.as_ref().map(Engines::next);
        move |batch: Batch| -> Vec<Vec<Row>> {
            let reviews = batch.games().filter_map(|(place, game)| match game {
                Ok(game) => job.review(&game, place, engine.as_mut()),
                Err(error) => Some(failure(place, place.of(&error), &error)),
            });
            reviews.collect()
        }
    })?;
    let count = games.iter().map(Vec::len).sum();
    Ok((games.into_iter().flatten().flatten().collect(), count))
}

fn open(name: &str, pgn: Pgn, encoding: Option<&str>) -> PyResult<Input<'static>> {
    let mut options = ReadOptions::default();
    options.format = Some(InputFormat::Pgn);
    options.encoding = encoding.map(str::parse).transpose().map_err(PyValueError::new_err::<String>)?;
    let named = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
    let reader: Box<dyn Read + Send> = match pgn {
        Pgn::Bytes(bytes) => Box::new(Cursor::new(bytes)),
        Pgn::File(path) => Box::new(File::open(path).map_err(named)?),
    };
    Input::from_reader(name, reader, &options).map_err(|error| PyValueError::new_err(error.to_string()))
}

impl Job<'_> {
    /// The rows of one game, unless it is not the player's.
    fn review(&self, game: &Game, place: Place, engine: Option<&mut UciEngine>) -> Option<Vec<Row>> {
        let side = match self.player {
            Some(name) => Some(game.side_of(name)?),
            None => None,
        };
        let moments = match (game.to_review(), engine) {
            (Err(error), _) => return Some(failure(place, place.of(&error), &error)),
            (Ok(played), None) => Ok(self.reviewer.review(&played)),
            (Ok(played), Some(engine)) => self.reviewer.review_with(&played, engine),
        };
        Some(match moments {
            Ok(moments) => {
                let review = Review::new(game, place, &moments).for_side(side);
                let lines = json(|writer, out| writer.write_review(&review, out));
                lines.lines().map(|line| (line.to_owned(), None)).collect()
            }
            Err(error) => failure(place, place, &error),
        })
    }
}

fn failure(game: Place, fault: Place, error: &dyn std::error::Error) -> Vec<Row> {
    let record = json(|writer, out| writer.write_review_error(game, &error.to_string(), out));
    vec![(record, Some(format!("{fault}: {error}")))]
}
