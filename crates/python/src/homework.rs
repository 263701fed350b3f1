//! Lines that are chosen from files or records: by a choice, or as a player's homework.

use std::num::NonZeroU64;
use std::path::PathBuf;

use pyo3::prelude::*;
use tactica_jobs::{Choice, Homework, Ratings, Source, Tagging};

use crate::call::{Answer, Call, parsed, refused, themes, write_to};
use crate::input::Input;

/// The ends of a range of ratings.
type Range = Option<(Option<u16>, Option<u16>)>;

/// The arguments of `tactica.choose`, by their names.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Asked {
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
pub(crate) fn choose(
    py: Python<'_>,
    lines: Input,
    stored: bool,
    asked: Asked,
    call: Call,
) -> PyResult<Answer> {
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
    call.run(py, |mut job, watcher| {
        (job.sources, job.themes, job.choice) = (vec![lines.into()], themes, choice);
        if stored { job.convert(watcher) } else { job.tag(&tagging, watcher) }
    })
}

/// `sheet` is the title, the number of exercises, the ratings and the seed.
#[pyfunction]
pub(crate) fn homework(
    py: Python<'_>,
    review: Input,
    puzzles: Option<Input>,
    sheet: (Option<String>, usize, Range, u64),
    output: Option<PathBuf>,
    call: Call,
) -> PyResult<Answer> {
    let mut homework = Homework::default();
    homework.puzzles.extend(puzzles.map(Source::from));
    (homework.title, homework.exercises, homework.ratings, homework.seed) =
        (sheet.0, sheet.1, ratings(sheet.2)?, sheet.3);
    call.run(py, |mut job, watcher| {
        job.sources = vec![review.into()];
        write_to(output, &mut job)?;
        job.homework(&homework, watcher)
    })
}

fn ratings(range: Range) -> PyResult<Option<Ratings>> {
    range.map(|(min, max)| Ratings::new(min, max).map_err(refused)).transpose()
}
