//! One row of a sheet, and what its cells hold.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::content;
use super::{Columns, Holds};

/// A row as it was written.
#[derive(Debug, Clone)]
pub(crate) struct Row<'a> {
    pub(crate) columns: &'a Columns,
    pub(crate) text: &'a str,
    /// Slices of the text, quotes included. Empty if the quotes are broken.
    pub(crate) cells: Vec<&'a str>,
    /// The cells of the moves, if they run on through columns with no name.
    pub(super) spread: Range<usize>,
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
