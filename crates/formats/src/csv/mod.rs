//! Sheets: Lichess's puzzle database, and people's own.
//!
//! The cells are cut here and not by the `csv` crate, which reads an unclosed quote as a cell that swallows
//! the rows below it.

mod cells;
mod columns;
mod header;
mod row;

pub(crate) use cells::{DELIMITERS, MAX_ROW_LINES, cut_row, is_formula, push_cell, push_row};
pub use columns::Columns;
pub(crate) use columns::{HEADLINE, Holds, SETUP_MOVE, SOURCE, THEMES};
pub(crate) use header::find_header;
pub(crate) use row::{Row, read};
