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

/// The name that a column gets where there is no header.
pub(super) fn made_up_name(column: usize) -> String {
    format!("Column{}", column + 1)
}

/// Whether a cell is meant as a move, be it right or wrong.
fn is_move_like(cell: &str) -> bool {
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
    /// The cells that hold the moves, if there are several. They run on through columns that are numbered, and
    /// through those with no name for as long as they hold moves.
    pub(super) fn find_spread(&self, fen: usize, first: usize, letters: Letters) -> Option<Range<usize>> {
        let columns = self.columns;
        let holds = |column: usize| columns.holds.get(column).copied().unwrap_or(Holds::Unnamed);
        let end = (first + 1..self.cells.len())
            .take_while(|&column| matches!(holds(column), Holds::MoreMoves | Holds::Unnamed))
            .filter(|&column| holds(column) == Holds::MoreMoves || is_move_like(&self.cell(column)))
            .last()?
            + 1;
        if holds(first + 1) == Holds::MoreMoves {
            return Some(first..end);
        }
        // A cell that the first mover could play holds the line in another notation, or a rival to it.
        let (position, next) = (parse_position(&self.cell(fen)).ok()?, self.cell(first + 1));
        let follows = || {
            let both = format!("{} {next}", self.cell(first));
            read_cell(Line::new(position.clone()), &both, letters, false).is_ok()
        };
        let is_rival = starts_with_move(&next, &position, letters) && !follows();
        (is_move_like(&next) && !is_rival).then_some(first..end)
    }
}
