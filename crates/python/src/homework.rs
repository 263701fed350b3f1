//! Lines that are chosen from files or records: by a choice, or as a player's homework.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use tactica_jobs::{
    Choice, Format, Homework, Job, JobError, Output, Ratings, Source, Summary, Tagging, Unfinished, Watcher,
};

use crate::call::{Answer, Call};

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(choose, module)?)?;
    module.add_function(wrap_pyfunction!(homework, module)?)
}

/// Where lines are.
#[derive(FromPyObject)]
enum Lines {
    /// With a name for messages.
    Bytes(String, PyBackedBytes),
    File(PathBuf),
}

impl From<Lines> for Source {
    fn from(lines: Lines) -> Source {
        match lines {
            Lines::Bytes(name, bytes) => Source::bytes(name, &*bytes),
            Lines::File(path) => Source::file(path),
        }
    }
}

/// The ends of a range of ratings.
type Range = Option<(Option<u16>, Option<u16>)>;

/// The arguments of `tactica.choose`, by their names.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Asked {
    theme: Vec<String>,
    headline: Vec<String>,
    without: Vec<String>,
    rating: Range,
    clean: bool,
    flawed: bool,
    like: Option<String>,
    changed: Option<String>,
    sort: Option<String>,
    seed: u64,
    limit: Option<NonZeroU64>,
    play_out: bool,
}

#[pyfunction]
fn choose(
    py: Python<'_>,
    lines: Lines,
    stored: bool,
    asked: Asked,
    call: Call,
) -> PyResult<(Answer, Vec<String>)> {
    let themes = |keys: &[String]| -> PyResult<Vec<_>> {
        keys.iter().map(|key| tactica::theme(key).map_err(refused)).collect()
    };
    let mut choice = Choice::default();
    (choice.headlines, choice.without) = (themes(&asked.headline)?, themes(&asked.without)?);
    (choice.like, choice.changed, choice.sort) =
        (parsed(asked.like)?, parsed(asked.changed)?, parsed(asked.sort)?);
    choice.flawed = asked.flawed;
    choice.ratings = ratings(asked.rating)?;
    (choice.clean, choice.seed, choice.limit) = (asked.clean, asked.seed, asked.limit);
    let themes = themes(&asked.theme)?;
    let mut tagging = Tagging::default();
    tagging.play_out = asked.play_out;
    run(py, call, |mut job, watcher| {
        (job.sources, job.themes, job.choice) = (vec![lines.into()], themes, choice);
        if stored { job.convert(watcher) } else { job.tag(&tagging, watcher) }
    })
}

/// `sheet` is the title, the number of exercises, the ratings and the seed.
#[pyfunction]
fn homework(
    py: Python<'_>,
    review: Lines,
    puzzles: Option<Lines>,
    sheet: (Option<String>, usize, Range, u64),
    output: Option<PathBuf>,
    call: Call,
) -> PyResult<(Answer, Vec<String>)> {
    let mut homework = Homework::default();
    homework.puzzles.extend(puzzles.map(Source::from));
    (homework.title, homework.exercises, homework.ratings, homework.seed) =
        (sheet.0, sheet.1, ratings(sheet.2)?, sheet.3);
    run(py, call, |mut job, watcher| {
        job.sources = vec![review.into()];
        if let Some(path) = output {
            let format = Format::of_path(&path)?.unwrap_or(Format::Text);
            job.outputs.push(Output::file(path, format));
        }
        job.homework(&homework, watcher)
    })
}

fn refused(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn parsed<T: FromStr<Err: ToString>>(text: Option<String>) -> PyResult<Option<T>> {
    text.map(|text| text.parse().map_err(refused)).transpose()
}

fn ratings(range: Range) -> PyResult<Option<Ratings>> {
    range.map(|(min, max)| Ratings::new(min, max).map_err(refused)).transpose()
}

/// A bad record has no place among chosen lines, so the errors come apart from the rows.
fn run(
    py: Python<'_>,
    call: Call,
    work: impl FnOnce(Job, &mut dyn Watcher) -> Result<Summary, JobError> + Send,
) -> PyResult<(Answer, Vec<String>)> {
    let mut errors = Vec::new();
    let answer = call.run(py, |job, watcher| work(job, &mut Collector { watcher, errors: &mut errors }))?;
    Ok((answer, errors))
}

struct Collector<'a> {
    watcher: &'a mut dyn Watcher,
    errors: &'a mut Vec<String>,
}

impl Watcher for Collector<'_> {
    fn warning(&mut self, message: &str) {
        self.watcher.warning(message);
    }

    fn error(&mut self, message: &str) {
        self.errors.push(message.to_owned());
    }

    fn opened(&mut self, file: Unfinished) {
        self.watcher.opened(file);
    }

    fn progress(&mut self, records: u64, bytes: u64) -> ControlFlow<()> {
        self.watcher.progress(records, bytes)
    }
}
