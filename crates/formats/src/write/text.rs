//! A few lines for a person to read.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use shakmaty::Color;
use tactica_record::{Replayed, StoredFinding, numbered_moves, player_name, printable};

use super::fields::joined;

/// The styles of text, which are all plain without colour.
#[derive(Default)]
pub(crate) struct Palette {
    pub(crate) bold: Style,
    pub(crate) dim: Style,
    pub(crate) point: Style,
    pub(crate) warning: Style,
}

impl Palette {
    pub(crate) fn new(colour: bool) -> Palette {
        let coloured = || Palette {
            bold: Style::new().bold(),
            dim: Style::new().dimmed(),
            point: AnsiColor::Cyan.on_default().bold(),
            warning: AnsiColor::Yellow.on_default(),
        };
        if colour { coloured() } else { Palette::default() }
    }
}

pub(super) fn write(record: &Replayed, explain: bool, colour: bool, out: &mut Vec<u8>) {
    let Palette { bold, dim, point, warning } = Palette::new(colour);
    let mut lines =
        vec![format!("{bold}{}{bold:#}  {point}{}{point:#}", printable(&record.id), record.title())];
    let setup = record.setup_move().map(|setup| format!("{dim}After {setup}:{dim:#} "));
    lines.push(setup.unwrap_or_default() + &moves_and_continuation(record, dim));
    lines.extend(sentences(record));
    if explain {
        lines.extend(record.summary.iter().map(|summary| format!("Summary: {}", printable(summary))));
        let told = |finding: &StoredFinding| match finding.text.as_str() {
            "" => finding.title(),
            text => format!("{}: {}", finding.title(), printable(text)),
        };
        lines.extend(record.motifs[record.point().len()..].iter().map(told));
    }
    if record.exercise.is_none() || !record.themes.is_empty() {
        lines.push(format!("{dim}themes: {}{dim:#}", joined(&record.themes)));
    }
    lines.extend(record.changes.iter().map(|changes| format!("{warning}changes:{warning:#} {changes}")));
    lines.extend(record.note.iter().map(|note| format!("{warning}note:{warning:#} {}", printable(note))));
    let _ = writeln!(out, "{}\n", lines.join("\n  "));
}

/// The sentences of the headline, if the record has them.
pub(crate) fn sentences(record: &Replayed) -> impl Iterator<Item = String> {
    record
        .point()
        .iter()
        .filter(|found| !found.text.is_empty())
        .map(|found| printable(&found.text).into_owned())
}

/// The solution, with any moves that were added in the style `dim`.
pub(crate) fn moves_and_continuation(record: &Replayed, dim: Style) -> String {
    let (solution, given) = (record.solution(), numbered_moves(record.line(), 0..record.moves.len()));
    match solution[given.len()..].trim_start() {
        "" => given,
        added => format!("{given} {dim}{added}{dim:#}"),
    }
}

/// "Morphy - Duke, 1858.11.02, Paris, 1-0  games.pgn:1", from the tags of a game that `field` gives.
pub(crate) fn heading<'a>(
    field: impl Fn(&str) -> Option<&'a str>,
    result: &str,
    id: &str,
    palette: &Palette,
) -> String {
    let Palette { bold, dim, .. } = palette;
    let [white, black] = [Color::White, Color::Black]
        .map(|side| printable(player_name(field(side.fold_wb("White", "Black")), side)));
    let known = |name| field(name).filter(|value| !value.is_empty() && !value.starts_with('?'));
    let occasion = [known("Date").or(known("UTCDate")), known("Event")];
    let occasion: String = occasion.iter().flatten().map(|fact| format!(", {}", printable(fact))).collect();
    format!("{bold}{white} - {black}{bold:#}{occasion}, {result}  {dim}{}{dim:#}", printable(id))
}
