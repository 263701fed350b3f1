//! The position that a record starts from, and the move that sets it up.

use shakmaty::{Chess, Position};
use tactica::Line;
use tactica_replay::{parse_chess960_position, parse_move, parse_position};

use crate::RecordError;
use crate::error::{Fault, excerpt};

/// Reads a line from a FEN. Castling rights that look stale are Chess960's if the line needs them.
#[inline]
pub(crate) fn from_position(
    fen: &str,
    mut read: impl FnMut(Chess) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    if fen.trim_ascii().is_empty() {
        return Err(Fault::NoFen.into());
    }
    read(parse_position(fen)?).or_else(|error| match parse_chess960_position(fen) {
        Ok(position) if position.castles().mode().is_chess960() => read(position).or(Err(error)),
        _ => Err(error),
    })
}

/// A line with no moves yet, after the opponent's move `token` in `position`.
pub(crate) fn after_setup(position: Chess, token: &str) -> Result<Line, RecordError> {
    match parse_move(&position, token) {
        Ok(played) => Ok(Line::after_setup(position, played)?),
        Err(fault) => Err(Fault::Told(format!("the set-up move \"{}\" {fault}", excerpt(token))).into()),
    }
}
