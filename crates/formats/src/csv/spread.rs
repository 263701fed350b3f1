//! A line that is spread over several cells, a move or two in each.

use std::ops::Range;

use tactica::Line;
use tactica_replay::{Letters, move_tokens, parse_position};

use super::{Holds, Row};
use crate::pgn::{read_cell, starts_with_move};
use crate::source::is_named;

/// The number in a name such as `Move 2` or `ply_3`.
pub(super) fn move_number(name: &str) -> Option<usize> {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_move = ["move", "ply"].iter().any(|key| is_named(stem, key));
    name[stem.len()..].parse().ok().filter(|_| is_move)
}

/// Marks the columns that go on from that of the `moves`, as `Move2` does from `Move1`, and gives them in order.
pub(super) fn mark_numbered(names: &[String], holds: &mut [Holds], moves: usize) -> Vec<usize> {
    let numbered = |column: usize| Some((move_number(&names[column])?, column));
    let mut further: Vec<_> =
        (0..names.len()).filter(|&column| holds[column] == Holds::Other).filter_map(numbered).collect();
    further.sort_unstable();
    // Beside a column with the whole line, `Move1` is a copy of a part of it.
    if further.first().is_some_and(|(number, _)| *number <= move_number(&names[moves]).unwrap_or(1)) {
        return Vec::new();
    }
    further.iter().for_each(|&(_, column)| holds[column] = Holds::MoreMoves);
    further.into_iter().map(|(_, column)| column).collect()
}

/// Marks the columns with no name that follow that of the `moves`, and returns whether the moves may run on.
pub(super) fn mark_unnamed(names: &[String], holds: &mut [Holds], moves: usize) -> bool {
    for (column, name) in names.iter().enumerate().skip(moves + 1) {
        // The second is what a data frame calls a column that had no name.
        let is_unnamed = name.is_empty() || name.starts_with("Unnamed: ") || *name == made_up_name(column);
        if holds[column] != Holds::Other || !is_unnamed {
            return column > moves + 1;
        }
        holds[column] = Holds::Unnamed;
    }
    true
}

/// The name that a column gets where there is no header.
pub(super) fn made_up_name(column: usize) -> String {
    format!("Column{}", column + 1)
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
    pub(super) fn find_spread(&self, fen: usize, first: usize, letters: Letters) -> Option<Range<usize>> {
        let last = (first + 1..self.cells.len())
            .take_while(|&column| self.columns.holds.get(column).is_none_or(|&holds| holds == Holds::Unnamed))
            .filter(|&column| is_move_like(&self.cell(column)))
            .last()?;
        // A cell that the first mover could play holds the line in another notation, or a rival to it.
        let (position, next) = (parse_position(&self.cell(fen)).ok()?, self.cell(first + 1));
        let follows = || {
            let both = format!("{} {next}", self.cell(first));
            read_cell(Line::new(position.clone()), &both, letters, false).is_ok()
        };
        let is_rival = starts_with_move(&next, &position, letters) && !follows();
        (is_move_like(&next) && !is_rival).then_some(first..last + 1)
    }
}
