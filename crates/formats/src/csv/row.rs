//! One row of a sheet: what its cells hold, and the record that they make.

use std::borrow::Cow;
use std::ops::Range;

use tactica::Line;
use tactica_replay::{Letters, move_tokens, parse_position};

use super::cells::{content, split};
use super::{Columns, Holds, SOURCE};
use crate::error::{Fault, excerpt};
use crate::pgn::{Embedded, has_position, is_tagged, read_cell, starts_with_move};
use crate::read::Reading;
use crate::read::json_fields::object;
use crate::values::{check_variant, check_variants, yes_or_no};
use crate::{InputRecord, MAX_FIELDS, RecordError};

/// A row as it was written.
#[derive(Debug, Clone)]
pub(crate) struct Row<'a> {
    pub(crate) columns: &'a Columns,
    pub(crate) text: &'a str,
    /// Slices of the text, quotes included. Empty if the quotes are broken.
    pub(crate) cells: Vec<&'a str>,
    /// The cells of the moves, if they run on through columns with no name.
    spread: Range<usize>,
}

impl<'a> Row<'a> {
    /// What the cell in a column holds. A short row has empty cells, and moves that are spread over several
    /// are all in the first.
    pub(crate) fn cell(&self, column: usize) -> Cow<'a, str> {
        let numbered = &self.columns.numbered;
        if self.spread.is_empty() && numbered.is_empty() {
            return self.own_cell(column);
        }
        match self.columns.holds.get(column) {
            Some(Holds::Moves) => {
                let all =
                    [column].into_iter().chain(self.spread.clone().skip(1)).chain(numbered.iter().copied());
                let cells = all.map(|column| self.own_cell(column)).filter(|cell| !cell.trim().is_empty());
                cells.collect::<Vec<_>>().join(" ").into()
            }
            Some(Holds::MoreMoves) => Cow::Borrowed(""),
            _ if self.spread.contains(&column) => Cow::Borrowed(""),
            _ => self.own_cell(column),
        }
    }

    fn own_cell(&self, column: usize) -> Cow<'a, str> {
        self.cells.get(column).map_or(Cow::Borrowed(""), |cell| content(cell))
    }

    /// The cells that go to the record's `source`, each with the name of its column.
    pub(crate) fn other_cells(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> {
        let columns = self.columns.names.iter().zip(&self.columns.holds).enumerate();
        columns
            .filter(|(column, (_, holds))| {
                matches!(holds, Holds::Other | Holds::Unnamed | Holds::Variant)
                    && !self.spread.contains(column)
            })
            .map(|(column, (name, _))| (name.as_str(), self.cell(column)))
            .filter(|(name, cell)| !(name.is_empty() && cell.is_empty()))
    }
}

/// Whether a cell is meant as a move, be it right or wrong.
pub(super) fn is_move_like(cell: &str) -> bool {
    /// As in `e7xd8=Q+!?`.
    const LONGEST: usize = 10;
    let has_square =
        |token: &str| token.as_bytes().windows(2).any(|two| matches!(two, [b'a'..=b'h', b'0'..=b'9']));
    let is_castling = |token: &str| ["O-O", "0-0", "o-o"].iter().any(|start| token.starts_with(start));
    let is_move = |token: &str| token.chars().count() <= LONGEST && (has_square(token) || is_castling(token));
    let mut tokens = move_tokens(cell).peekable();
    tokens.peek().is_some() && tokens.all(is_move)
}

impl Row<'_> {
    /// The cells that hold the moves, if they run on from the `first` through columns with no name.
    fn find_spread(&self, fen: usize, first: usize, letters: Letters) -> Option<Range<usize>> {
        let last = (first + 1..self.cells.len())
            .take_while(|&column| self.columns.holds.get(column).is_none_or(|&holds| holds == Holds::Unnamed))
            .filter(|&column| is_move_like(&self.cell(column)))
            .last()?;
        // A cell that the first mover could play holds the line in another notation, or a rival to it.
        let (position, next) = (parse_position(&self.cell(fen)).ok()?, self.cell(first + 1));
        let follows = || {
            let both = format!("{} {next}", self.cell(first));
            read_cell(&mut Line::new(position.clone()), &both, letters, false).is_ok()
        };
        let is_rival = starts_with_move(&next, &position, letters) && !follows();
        if is_move_like(&next) && !is_rival { Some(first..last + 1) } else { None }
    }
}

pub(crate) fn read<'a>(
    text: &'a str,
    columns: &'a Columns,
    reading: Reading,
    record: &mut InputRecord<'a>,
) -> Result<(), RecordError> {
    let letters = reading.letters;
    let cells = split(text, columns.delimiter()).unwrap_or_default();
    let mut row = Row { columns, text, cells, spread: 0..0 };
    row.spread =
        columns.spread.and_then(|(fen, moves)| row.find_spread(fen, moves, letters)).unwrap_or_default();
    let row = &*record.source.row.insert(row);
    let mut cp = None;
    let (mut fen, mut moves, mut setup_move) = (Cow::Borrowed(""), Cow::Borrowed(""), None);
    let mut read_cell = |column: usize, holds: Holds| -> Result<(), Fault> {
        match holds {
            Holds::Other | Holds::Unnamed | Holds::MoreMoves | Holds::Headline | Holds::Themes => {}
            Holds::Id => record.id = id(row.cell(column)),
            Holds::Fen => fen = row.cell(column),
            Holds::Moves => moves = row.cell(column),
            Holds::Cp => cp = Some(row.cell(column)),
            Holds::SetupMove => setup_move = yes_or_no(&row.cell(column))?,
            Holds::Variant => check_variant(&row.cell(column))?,
            Holds::Source if row.cell(column).trim().is_empty() => {}
            Holds::Source => {
                let cell = row.cell(column);
                let owned = object(&cell)
                    .map_err(|_| Fault::BadValue {
                        key: SOURCE,
                        wanted: "a JSON object",
                        found: excerpt(&cell),
                    })?
                    .into_iter()
                    .map(|(name, value)| (name.into_owned().into(), value.into_owned()));
                record.source.fields.extend(owned);
                check_variants(&record.source.fields)?;
            }
        }
        Ok(())
    };
    // Every cell is read before a fault is told, so that the error has the row's id.
    let mut fault = None;
    for (column, &holds) in columns.holds.iter().enumerate().filter(|(_, holds)| **holds != Holds::Other) {
        if let Err(found) = read_cell(column, holds) {
            fault.get_or_insert(found);
        }
    }
    let has_lichess_names = reading.trusts(columns.likeness);
    check_width(row, has_lichess_names)?;
    fault.map_or(Ok(()), Err)?;
    if let Some(cp) = &cp {
        record.set_cp(cp);
    }
    let said = reading.setup_move.or(setup_move);
    let game = match (has_position(&fen), is_tagged(&moves)) {
        (false, false) => return record.replay_row((&fen, &moves), letters, said, has_lichess_names),
        (true, _) => Embedded::new(&fen, letters).or_with_moves(&moves),
        (false, true) => Embedded::new(&moves, letters).or_from(&fen),
    };
    game.read_into(record, Reading { setup_move: said, ..reading })
}

fn id(cell: Cow<'_, str>) -> Option<Cow<'_, str>> {
    match cell {
        _ if cell.trim_ascii().is_empty() => None,
        Cow::Borrowed(text) => Some(text.trim_ascii().into()),
        Cow::Owned(text) => Some(text.trim_ascii().to_owned().into()),
    }
}

/// People leave out empty cells at the end of a row. In Lichess's rows, which a program wrote, a row that
/// ends with its moves has been cut, perhaps in the middle of the line.
fn check_width(row: &Row, has_lichess_names: bool) -> Result<(), Fault> {
    let (found, wanted) = (row.cells.len(), row.columns.names.len());
    let is_needed = |holds: &Holds| matches!(holds, Holds::Fen | Holds::Moves);
    if found > MAX_FIELDS {
        Err(Fault::TooWide)
    } else if found == wanted {
        Ok(())
    } else if found == 0 {
        Err(Fault::OpenQuote)
    } else if (wanted..found).any(|column| !row.cell(column).trim().is_empty()) {
        Err(Fault::LongRow { found, wanted })
    } else if found < wanted && has_lichess_names && row.columns.holds[found - 1..].iter().any(is_needed) {
        Err(Fault::ShortRow { found, wanted })
    } else {
        Ok(())
    }
}
