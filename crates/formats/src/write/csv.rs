//! CSV: the input's own columns where it has them, then the headline and the themes.

use shakmaty::fen::Fen;
use shakmaty::{EnPassantMode, Position};
use tactica::{Finding, Line, Verdict};

use super::json::Json;
use super::push_keys;
use crate::csv::{HEADLINE, Holds, Row, SETUP_MOVE, SOURCE, THEMES, is_formula, push_cell};
use crate::{Columns, Record};

/// The columns for records that did not come from one kind of sheet.
const COMMON: [(&str, Holds); 8] = [
    ("Id", Holds::Id),
    ("FEN", Holds::Fen),
    ("Moves", Holds::Moves),
    (SETUP_MOVE, Holds::SetupMove),
    ("Cp", Holds::Cp),
    (SOURCE, Holds::Source),
    (HEADLINE, Holds::Headline),
    (THEMES, Holds::Themes),
];

/// The columns of the output for an input that is a sheet.
#[derive(Debug, Clone)]
pub(super) struct Sheet {
    columns: Vec<(String, Holds)>,
    delimiter: u8,
    /// Whether the output is the input's row with the headline and the themes after it, and no more.
    only_appends: bool,
}

impl Sheet {
    pub(super) fn new(input: &Columns) -> Sheet {
        let mut columns: Vec<_> = input.names.iter().cloned().zip(input.holds.iter().copied()).collect();
        // A flag about the first move must not be needed again to read the output.
        let is_overruled = input.setup_move.is_some_and(|setup_move| setup_move != input.is_lichess);
        let lacks = |holds| !input.holds.contains(&holds);
        let only_appends = !is_overruled
            && !lacks(Holds::Moves)
            && [Holds::Headline, Holds::Themes, Holds::SetupMove].into_iter().all(lacks);
        for (name, holds) in COMMON {
            let is_wanted = matches!(holds, Holds::Moves | Holds::Headline | Holds::Themes)
                || (holds == Holds::SetupMove && is_overruled);
            if is_wanted && lacks(holds) {
                columns.push((name.to_owned(), holds));
            }
        }
        Sheet { columns, delimiter: input.delimiter(), only_appends }
    }

    /// Whether the row can be copied as it was written.
    fn can_copy(&self, row: &Row) -> bool {
        let is_plain = |cell: &&str| {
            cell.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric)
                || !(cell.trim_ascii_start().starts_with('"') || is_formula(cell))
        };
        self.only_appends && row.cells.len() + 2 == self.columns.len() && row.cells.iter().all(is_plain)
    }
}

pub(super) fn header(sheet: Option<&Sheet>, out: &mut Vec<u8>) {
    match sheet {
        Some(sheet) => push_row(out, sheet.delimiter, &sheet.columns, |out, (name, _)| {
            push_cell(out, name, sheet.delimiter)
        }),
        None => push_row(out, b',', COMMON, |out, (name, _)| push_cell(out, name, b',')),
    }
}

pub(super) fn write(sheet: Option<&Sheet>, record: &Record, verdict: Option<&Verdict>, out: &mut Vec<u8>) {
    let Some(sheet) = sheet else {
        return push_row(out, b',', COMMON, |out, (_, holds)| push_ours(out, holds, record, verdict, b','));
    };
    let delimiter = sheet.delimiter;
    match (&record.source.row, verdict) {
        (Some(row), Some(verdict)) if !record.completed && sheet.can_copy(row) => {
            out.extend_from_slice(row.text.as_bytes());
            out.push(delimiter);
            push_keys(out, verdict.headline().iter().map(Finding::motif));
            out.push(delimiter);
            push_keys(out, verdict.themes());
            out.push(b'\n');
        }
        (Some(row), _) if (1..=row.columns.names.len()).contains(&row.cells.len()) || verdict.is_some() => {
            push_row(out, delimiter, sheet.columns.iter().enumerate(), |out, (column, &(_, holds))| {
                match holds {
                    Holds::Headline | Holds::Themes => push_ours(out, holds, record, verdict, delimiter),
                    Holds::Moves | Holds::SetupMove if record.completed => {
                        push_ours(out, holds, record, verdict, delimiter)
                    }
                    Holds::SetupMove if verdict.is_some() => {
                        push_ours(out, holds, record, verdict, delimiter)
                    }
                    _ => push_cell(out, &row.cell(column), delimiter),
                }
            });
        }
        // A row that does not fit the columns is kept whole in the first.
        (row, _) => push_row(out, delimiter, 0..sheet.columns.len(), |out, column| match row {
            Some(row) if column == 0 => push_cell(out, row.text, delimiter),
            None if column == 0 => push_cell(out, &record.id(), delimiter),
            _ => {}
        }),
    }
}

pub(crate) fn push_row<T>(
    out: &mut Vec<u8>,
    delimiter: u8,
    cells: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    for cell in cells {
        write(out, cell);
        out.push(delimiter);
    }
    out.pop();
    out.push(b'\n');
}

/// Writes a cell from the record and its verdict, not from the input's row.
fn push_ours(out: &mut Vec<u8>, holds: Holds, record: &Record, verdict: Option<&Verdict>, delimiter: u8) {
    let line = record.line().ok().or(record.bare_position());
    match (holds, line, verdict) {
        (Holds::Id, ..) => push_cell(out, &record.id(), delimiter),
        (Holds::Fen, Some(line), _) => {
            let first = line.setup().map_or(line.position(0), |setup| &setup.position);
            Fen::from_position(first, EnPassantMode::Legal).append_ascii_to(out);
        }
        (Holds::Moves, Some(line), _) => out
            .extend_from_slice(uci_moves(line, verdict.map_or(line.len(), Verdict::given_plies)).as_bytes()),
        (Holds::SetupMove, Some(line), _) => {
            out.extend(if line.setup().is_some() { "yes" } else { "no" }.bytes())
        }
        (Holds::Cp, ..) => out.extend(record.cp.map(|cp| cp.to_string()).unwrap_or_default().bytes()),
        (Holds::Source, ..) if record.source.iter().next().is_some() => {
            let mut object = Vec::new();
            let mut json = Json(&mut object);
            json.source(&record.source);
            json.finish();
            push_cell(out, &String::from_utf8_lossy(&object), delimiter);
        }
        (Holds::Headline, _, Some(verdict)) => push_keys(out, verdict.headline().iter().map(Finding::motif)),
        (Holds::Themes, _, Some(verdict)) => push_keys(out, verdict.themes()),
        _ => {}
    }
}

/// The moves as Lichess writes them: in UCI, the set-up move first.
pub(crate) fn uci_moves(line: &Line, plies: usize) -> String {
    let mode = line.position(0).castles().mode();
    let moves = line
        .setup()
        .map(|setup| setup.played)
        .into_iter()
        .chain(line.steps().take(plies).map(|step| step.played));
    moves.map(|played| played.to_uci(mode).to_string()).collect::<Vec<_>>().join(" ")
}
