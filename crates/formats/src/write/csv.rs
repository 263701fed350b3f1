//! CSV: the input's own columns where it has them, then the headline and the themes.

use shakmaty::fen::Fen;
use shakmaty::{EnPassantMode, Position};
use tactica::{Finding, Line, Verdict};
use tactica_record::{Field, Pairs, Replayed};

use super::FieldColumns;
use super::fields::{CHANGES, changes};
use crate::csv::{HEADLINE, Holds, Row, SETUP_MOVE, SOURCE, THEMES, is_formula, push_cell, push_row};
use crate::lichess::Likeness;
use crate::source::Value;
use crate::{Columns, InputRecord};

/// The columns for records that did not come from one kind of sheet.
pub(super) const COMMON: [(&str, Holds); 8] = [
    ("Id", Holds::Id),
    ("FEN", Holds::Fen),
    ("Moves", Holds::Moves),
    (SETUP_MOVE, Holds::SetupMove),
    ("Cp", Holds::Cp),
    (SOURCE, Holds::Source),
    (HEADLINE, Holds::Headline),
    (THEMES, Holds::Themes),
];

/// How many of them give the line.
const LINE_COLUMNS: usize = 5;

/// Where the labels of a row come from. A sheet needs only their keys, so a verdict need not become a record.
#[derive(Clone, Copy)]
pub(super) enum Labels<'a> {
    Fresh(&'a Verdict<'a>),
    Stored(&'a Replayed),
}

impl Labels<'_> {
    fn push_headline(self, out: &mut Vec<u8>) {
        match self {
            Labels::Fresh(verdict) => push_keys(out, verdict.headline().iter().map(Finding::motif)),
            Labels::Stored(record) => push_keys(out, record.headline.iter().map(|key| &**key)),
        }
    }

    /// Appends the cell of one of the [`CHANGES`].
    fn push_change(self, column: &str, out: &mut Vec<u8>) {
        if let Labels::Stored(record) = self {
            out.extend(
                changes(record).filter(|(name, _)| *name == column).flat_map(|(_, keys)| keys.into_bytes()),
            );
        }
    }

    fn push_themes(self, out: &mut Vec<u8>) {
        match self {
            Labels::Fresh(verdict) => push_keys(out, verdict.themes()),
            Labels::Stored(record) => push_keys(out, record.themes.iter().map(|key| &**key)),
        }
    }
}

/// Which columns a writer's sheet has.
#[derive(Debug, Clone)]
pub(super) struct Sheet {
    columns: Vec<(String, Holds)>,
    pub(super) delimiter: u8,
    /// Whether they are those of the input, whose rows are kept.
    keeps_rows: bool,
    /// Whether the output is the input's row with the headline and the themes after it, and no more.
    only_appends: bool,
    /// Whether the [`CHANGES`] are among them.
    has_changes: bool,
    /// The fields of stored records that have columns of their own.
    pub(super) fields: Option<FieldColumns>,
}

impl Sheet {
    /// The columns of an output that keeps no sheet's, with those of any stored `fields`.
    pub(super) fn common(fields: Option<&FieldColumns>, delimiter: u8) -> Sheet {
        let (line, rest) = COMMON.split_at(LINE_COLUMNS);
        let own = fields.into_iter().flat_map(FieldColumns::names).map(|name| (name, Holds::Other));
        let has_source = fields.is_none_or(FieldColumns::leaves_some_out);
        let rest = rest.iter().copied().filter(|&(_, holds)| holds != Holds::Source || has_source);
        let columns =
            line.iter().copied().chain(own).chain(rest).map(|(name, holds)| (name.to_owned(), holds));
        let (columns, fields) = (columns.collect(), fields.cloned());
        Sheet { columns, delimiter, keeps_rows: false, only_appends: false, has_changes: false, fields }
    }

    /// The columns of the output for an input that is a sheet.
    pub(super) fn keeping(input: &Columns, delimiter: u8) -> Sheet {
        let mut columns: Vec<_> = input.names.iter().cloned().zip(input.holds.iter().copied()).collect();
        // A flag about the first move must not be needed again to read the output.
        let is_overruled =
            input.setup_move.is_some_and(|setup_move| setup_move || input.likeness != Likeness::None);
        let lacks = |holds| !input.holds.contains(&holds);
        let only_appends = !is_overruled
            && delimiter == input.delimiter()
            && !input.awaits_moves
            && [Holds::Headline, Holds::Themes, Holds::SetupMove].into_iter().all(lacks);
        for (name, holds) in COMMON {
            let is_wanted = matches!(holds, Holds::Headline | Holds::Themes)
                || (holds == Holds::Moves && input.awaits_moves)
                || (holds == Holds::SetupMove && is_overruled);
            if is_wanted && lacks(holds) {
                columns.push((name.to_owned(), holds));
            }
        }
        Sheet { columns, delimiter, keeps_rows: true, only_appends, has_changes: false, fields: None }
    }

    /// Adds the [`CHANGES`] that the input lacks.
    pub(super) fn with_changes(mut self) -> Sheet {
        for name in CHANGES {
            if self.columns.iter().all(|(own, _)| own != name) {
                self.columns.push((name.to_owned(), Holds::Other));
            }
        }
        Sheet { only_appends: false, has_changes: true, ..self }
    }

    /// Whether the row can be copied as it was written.
    fn can_copy(&self, row: &Row) -> bool {
        let is_plain = |cell: &&str| {
            cell.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric)
                || !(cell.trim_ascii_start().starts_with('"') || is_formula(cell))
        };
        self.only_appends && row.cells.len() + 2 == self.columns.len() && row.cells.iter().all(is_plain)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(name, _)| name.as_str())
    }

    /// A record that failed has no `labels`.
    pub(super) fn write(&self, record: &InputRecord, labels: Option<Labels>, out: &mut Vec<u8>) {
        let row = if self.keeps_rows { record.source.row.as_ref() } else { None };
        let delimiter = self.delimiter;
        if let (Some(row), Some(labels)) = (row, labels)
            && !record.completed
            && self.can_copy(row)
        {
            out.extend_from_slice(row.text.as_bytes());
            out.push(delimiter);
            labels.push_headline(out);
            out.push(delimiter);
            labels.push_themes(out);
            return out.push(b'\n');
        }
        // A row that does not fit the columns is kept whole in the first.
        let fits = |row: &Row| labels.is_some() || (1..=row.columns.names.len()).contains(&row.cells.len());
        if self.keeps_rows && !row.is_some_and(fits) {
            let whole = row.map_or(record.id(), |row| row.text.into());
            return push_row(out, delimiter, 0..self.columns.len(), |out, column| {
                push_cell(out, if column == 0 { &whole } else { "" }, delimiter)
            });
        }
        push_row(out, delimiter, self.columns.iter().enumerate(), |out, (column, (name, holds))| {
            let is_ours = match holds {
                Holds::Headline | Holds::Themes => true,
                Holds::Moves => record.completed,
                Holds::SetupMove => record.completed || labels.is_some(),
                _ => false,
            };
            match (row, holds, &self.fields) {
                _ if self.has_changes && CHANGES.contains(&&**name) => {
                    if let Some(labels) = labels {
                        labels.push_change(name, out);
                    }
                }
                (Some(row), ..) if !is_ours => push_cell(out, &row.cell(column), delimiter),
                (_, Holds::Other, _) => {
                    if let Some((_, Value::Text(text))) = record.source.iter().find(|(own, _)| own == name) {
                        push_cell(out, &text, delimiter);
                    }
                }
                (_, Holds::Source, Some(fields)) => {
                    push_source(out, &fields.left_out(&record.stored_fields()), delimiter)
                }
                _ => push_ours(out, *holds, record, labels, delimiter),
            }
        });
    }
}

/// Writes a cell from the record and its labels, not from the input's row.
fn push_ours(out: &mut Vec<u8>, holds: Holds, record: &InputRecord, labels: Option<Labels>, delimiter: u8) {
    let line = record.line().ok().or(record.bare_position());
    match (holds, line, labels) {
        (Holds::Id, ..) => push_cell(out, &record.id(), delimiter),
        (Holds::Fen, Some(line), _) => {
            let first = line.setup().map_or(line.position(0), |setup| &setup.position);
            Fen::from_position(first, EnPassantMode::Legal).append_ascii_to(out);
        }
        (Holds::Moves, Some(line), _) => out.extend_from_slice(uci_moves(line).as_bytes()),
        (Holds::SetupMove, Some(line), _) => {
            out.extend(if line.setup().is_some() { "yes" } else { "no" }.bytes())
        }
        (Holds::Cp, ..) => out.extend(record.cp.map(|cp| cp.to_string()).unwrap_or_default().bytes()),
        (Holds::Source, ..) => push_source(out, &record.stored_fields(), delimiter),
        (Holds::Headline, _, Some(labels)) => labels.push_headline(out),
        (Holds::Themes, _, Some(labels)) => labels.push_themes(out),
        _ => {}
    }
}

fn push_source(out: &mut Vec<u8>, fields: &Pairs<String, Field>, delimiter: u8) {
    if !fields.is_empty() {
        push_cell(out, &serde_json::to_string(fields).unwrap_or_default(), delimiter);
    }
}

/// The moves as Lichess writes them: in UCI, the set-up move first.
fn uci_moves(line: &Line) -> String {
    let mode = line.position(0).castles().mode();
    let moves =
        line.setup().map(|setup| setup.played).into_iter().chain(line.steps().map(|step| step.played));
    moves.map(|played| played.to_uci(mode).to_string()).collect::<Vec<_>>().join(" ")
}

/// Appends keys with a space between them.
fn push_keys<'k>(out: &mut Vec<u8>, keys: impl Iterator<Item = &'k str>) {
    let start = out.len();
    keys.for_each(|key| {
        out.extend_from_slice(key.as_bytes());
        out.push(b' ');
    });
    out.truncate(out.len().saturating_sub(1).max(start));
}
