//! Sheets: Lichess's puzzle database, and people's own.
//!
//! The cells are cut here and not by `csv` or `csv-core`, whose parser knows no broken quote. After one that is not
//! closed it takes line ends as text up to the next quote or the end of the file, so the rows between become part of
//! one cell. It also gives only unquoted copies of cells, where we copy a row to the output as it was written.

mod cells;
mod columns;
mod header;
mod row;

pub(crate) use cells::{DELIMITERS, MAX_ROW_LINES, cut_row, is_formula, push_cell, push_row};
pub use columns::Columns;
pub(crate) use columns::{HEADLINE, Holds, SETUP_MOVE, SOURCE, THEMES};
pub(crate) use header::find_header;
pub(crate) use row::{Row, read};
