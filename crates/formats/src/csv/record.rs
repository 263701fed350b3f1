//! One row of a sheet into a record.

use std::borrow::Cow;

use super::cells::split;
use super::{Columns, Holds, Row, SOURCE};
use crate::error::{Fault, excerpt};
use crate::pgn::{Embedded, has_position, is_tagged};
use crate::read::Reading;
use crate::read::json_fields::object;
use crate::read::variant::{check_variant, check_variants};
use crate::values::yes_or_no;
use crate::{InputRecord, MAX_FIELDS, RecordError};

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
    cp.iter().for_each(|cp| record.set_cp(cp));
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
