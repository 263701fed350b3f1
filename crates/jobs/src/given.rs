//! Lines that come from no file.

use tactica_formats::{InputRecord, Letters, ReadOptions};

use crate::inputs::Piece;
use crate::lines::Lines;

/// A line that comes from no file.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct GivenLine {
    id: String,
    fen: String,
    moves: String,
    cp: Option<i32>,
}

impl GivenLine {
    /// A position, its moves in any notation, and the solver's advantage in centipawns if that is known.
    pub fn new(id: String, fen: String, moves: String, cp: Option<i32>) -> GivenLine {
        GivenLine { id, fen, moves, cp }
    }
}

/// Some given lines, and how their moves are read.
pub(crate) struct Given<'a> {
    lines: &'a [GivenLine],
    letters: Letters,
    setup_move: bool,
}

impl<'a> Given<'a> {
    pub(crate) fn new(lines: &'a [GivenLine], options: &ReadOptions) -> Given<'a> {
        Given { lines, letters: options.letters, setup_move: options.setup_move.unwrap_or(false) }
    }

    /// The same lines as tasks, so many in each.
    pub(crate) fn pieces(self, size: usize) -> impl Iterator<Item = Piece<Given<'a>>> {
        self.lines.chunks(size).map(move |lines| Piece::Task(Given { lines, ..self }, 0))
    }

    /// The first that has this id.
    pub(crate) fn find(&self, id: &str) -> Option<InputRecord<'a>> {
        self.lines.iter().find(|line| line.id == id).map(|line| self.record(line))
    }

    fn record(&self, line: &'a GivenLine) -> InputRecord<'a> {
        InputRecord::parse_in(self.letters, &line.id, &line.fen, &line.moves, self.setup_move)
            .with_cp(line.cp)
    }
}

impl Lines for Given<'_> {
    fn records(&self) -> impl Iterator<Item = InputRecord<'_>> {
        self.lines.iter().map(|line| self.record(line))
    }
}
