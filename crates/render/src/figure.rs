//! What a board shows, whatever it is drawn with.

use shakmaty::{Chess, Color, Piece, Position, Square};
use tactica::{Line, Step};
use tactica_record::{Key, Record, StoredFinding};

use crate::words;

/// The squares that play one role in a finding.
#[derive(Debug, Clone)]
pub(crate) struct Mark {
    /// The role in plain words.
    pub(crate) role: String,
    pub(crate) squares: Vec<Square>,
}

impl Mark {
    pub(crate) fn all(finding: &StoredFinding) -> Vec<Mark> {
        let mark = |(role, squares): &(Key, Vec<tactica_record::Square>)| Mark {
            role: crate::words::key(role),
            squares: squares.iter().map(|square| square.0).collect(),
        };
        finding.highlights().iter().map(mark).collect()
    }

    /// "targets e7 d6".
    pub(crate) fn label(&self) -> String {
        self.squares.iter().fold(self.role.clone(), |label, square| format!("{label} {square}"))
    }
}

/// A position of a line, with the evidence that is marked on it.
#[derive(Debug, Clone)]
pub(crate) struct Figure<'a> {
    line: &'a Line,
    /// How many plies have been played.
    plies: usize,
    pub(crate) marks: Vec<Mark>,
    pub(crate) arrows: Vec<(Square, Square)>,
}

impl<'a> Figure<'a> {
    /// The position after so many plies, with no evidence.
    pub(crate) fn after(line: &'a Line, plies: usize) -> Figure<'a> {
        Figure { line, plies: plies.min(line.len()), marks: Vec::new(), arrows: Vec::new() }
    }

    /// A finding, on the board after its move.
    pub(crate) fn of_finding(line: &'a Line, finding: &StoredFinding) -> Figure<'a> {
        Figure {
            marks: Mark::all(finding),
            arrows: finding.arrows.iter().map(|[from, to]| (from.0, to.0)).collect(),
            ..Figure::after(line, finding.ply + 1)
        }
    }

    /// The most important finding of a record of `line`, or else its first move.
    pub(crate) fn of_record(line: &'a Line, record: &Record) -> Figure<'a> {
        record
            .motifs
            .first()
            .map_or_else(|| Figure::after(line, 1), |finding| Figure::of_finding(line, finding))
    }

    pub(crate) fn position(&self) -> &'a Chess {
        self.line.position(self.plies)
    }

    /// The side at the bottom of the board.
    pub(crate) fn solver(&self) -> Color {
        self.line.solver()
    }

    /// The move of the line that led to the position.
    pub(crate) fn last_move(&self) -> Option<&'a Step> {
        self.line.get(self.plies.checked_sub(1)?)
    }

    /// The man that this move took, and where it stood.
    pub(crate) fn victim(&self) -> Option<(Square, Piece)> {
        let step = self.last_move()?;
        Some((step.victim_square()?, step.captured?.of(!step.color)))
    }

    /// "After 31. Nf7+", or "White to move" at the start.
    pub(crate) fn heading(&self) -> String {
        match self.plies.checked_sub(1) {
            Some(ply) => format!("After {}", words::move_at(self.line, ply)),
            None => format!("{} to move", words::side(self.position().turn())),
        }
    }

    /// Which of the marks a square has. Of several, the first.
    pub(crate) fn mark_on(&self, square: Square) -> Option<usize> {
        self.marks.iter().position(|mark| mark.squares.contains(&square))
    }
}

/// A square's column and row, from the top left, with `bottom` at the bottom of the board.
pub(crate) fn place(square: Square, bottom: Color) -> (u32, u32) {
    let seen = bottom.fold_wb(square, square.rotate_180());
    (seen.file().to_u32(), 7 - seen.rank().to_u32())
}

/// The rows of the board from the top, with `bottom` at the bottom.
pub(crate) fn rows(bottom: Color) -> [[Square; 8]; 8] {
    let mut rows = [[Square::A1; 8]; 8];
    for square in Square::ALL {
        let (column, row) = place(square, bottom);
        rows[row as usize][column as usize] = square;
    }
    rows
}
