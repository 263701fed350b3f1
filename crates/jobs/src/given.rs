//! A line that comes from no file.

use tactica_formats::{Letters, Record};

/// A line that comes from no file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GivenLine {
    pub(crate) id: String,
    pub(crate) fen: String,
    pub(crate) moves: String,
    cp: Option<i32>,
}

impl GivenLine {
    /// A position, its moves in any notation, and the solver's advantage in centipawns if that is known.
    pub fn new(id: String, fen: String, moves: String, cp: Option<i32>) -> GivenLine {
        GivenLine { id, fen, moves, cp }
    }

    pub(crate) fn record(&self, letters: Letters, setup_move: bool) -> Record<'_> {
        Record::parse_in(letters, &self.id, &self.fen, &self.moves, setup_move).with_cp(self.cp)
    }
}
