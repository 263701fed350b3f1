//! A line that is spread over several cells, a move or two in each.

use std::ops::Range;

use tactica::Line;
use tactica_replay::{Letters, move_tokens, parse_position};

use super::{Holds, Row};
use crate::pgn::{read_cell, starts_with_move};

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
            read_cell(&mut Line::new(position.clone()), &both, letters, false).is_ok()
        };
        let is_rival = starts_with_move(&next, &position, letters) && !follows();
        if is_move_like(&next) && !is_rival { Some(first..last + 1) } else { None }
    }
}
