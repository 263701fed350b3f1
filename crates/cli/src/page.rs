//! The HTML page of a job.

use std::path::PathBuf;

use anyhow::Result;
use tactica::shakmaty::Color;
use tactica_formats::{Game, Place, Review};
use tactica_render::{Entry, Report};
use tactica_review::Moment;

use crate::console;
use crate::output::Output;

/// How many files the title names.
const NAMED_FILES: usize = 3;

/// An empty page that is named after its files.
pub fn of_files(files: &[PathBuf]) -> Report {
    let names = files.iter().filter(|path| *path != "-").filter_map(|path| path.file_name());
    let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
    Report::new(&match names.len() {
        0 => "Tactics".to_owned(),
        1..=NAMED_FILES => names.join(", "),
        count => format!("{} and {} more files", names[0], count - 1),
    })
}

/// The entry for a moment of the game at `place`, reviewed for `side`.
pub fn moment(game: &Game, place: Place, moment: &Moment, side: Option<Color>) -> Entry {
    let entry = Entry::moment(&place.to_string(), moment, side)
        .players(game.player(Color::White), game.player(Color::Black));
    let tags = ["Event", "Date"].into_iter().filter_map(|name| Some((name, game.tag(name)?.to_owned())));
    let link = Review::new(game, place, &[]).link(moment).map(|link| ("Game", link));
    tags.filter(|(_, value)| !value.starts_with('?'))
        .chain(link)
        .fold(entry, |entry, (name, value)| entry.detail(name, &value))
}

pub fn write(report: &Report, output: &mut Output) -> Result<()> {
    report.size_notice().into_iter().for_each(|notice| console::say(&console::warning(notice)));
    output.write(report.to_string().as_bytes())
}
