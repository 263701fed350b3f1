//! Moments and puzzles in the columns of Lichess's database.

use tactica_record::Replayed;

use crate::csv::{HEADLINE, SETUP_MOVE, push_cell, push_row};
use crate::lichess;
use crate::write::fields::{MOMENT, joined, of_moment};

/// A moment on the first move from a `FEN` tag has no set-up move, which Lichess's columns cannot say.
pub(super) fn moment_columns() -> impl Iterator<Item = &'static str> {
    lichess::COLUMNS.into_iter().chain([SETUP_MOVE, HEADLINE]).chain(MOMENT)
}

pub(super) fn header(columns: impl IntoIterator<Item = &'static str>, separator: u8, out: &mut Vec<u8>) {
    push_row(out, separator, columns, |out, name| push_cell(out, name, separator));
}

pub(super) fn write(
    columns: impl IntoIterator<Item = &'static str>,
    record: &Replayed,
    separator: u8,
    out: &mut Vec<u8>,
) {
    let moves = record.setup.iter().map(|setup| &setup.played).chain(&record.moves);
    let cell = |column: &str| match column {
        "PuzzleId" => record.id.clone(),
        "FEN" => record.setup.as_ref().map_or(&record.fen, |setup| &setup.fen).clone(),
        "Moves" => moves.clone().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        // A moment's source is its game's tags, where a rating would not be the tactic's.
        "Rating" if record.moment.is_none() => record.field(column).unwrap_or_default().to_owned(),
        "Themes" => joined(&record.themes),
        "GameUrl" => record.link().unwrap_or_default(),
        SETUP_MOVE => if record.setup.is_some() { "yes" } else { "no" }.to_owned(),
        HEADLINE => joined(&record.headline),
        _ => of_moment(record).find(|(name, _)| *name == column).unwrap_or_default().1,
    };
    push_row(out, separator, columns, |out, name| push_cell(out, &cell(name), separator));
}
