//! Sides, men and moves as a reader wants them.

use shakmaty::{Chess, Color, Move, Role};
use tactica::Line;
use tactica_record::{numbered, numbered_moves, player_name};

pub(crate) fn side(color: Color) -> &'static str {
    player_name(None, color)
}

pub(crate) fn piece(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][usize::from(role) - 1]
}

pub(crate) fn variation(start: &Chess, moves: impl IntoIterator<Item = Move>) -> String {
    numbered(start, moves).map(|(_, written, _)| written).collect::<Vec<_>>().join(" ")
}

/// The move at `ply`, with its number.
pub(crate) fn move_at(line: &Line, ply: usize) -> String {
    numbered_moves(line, ply..ply + 1)
}
