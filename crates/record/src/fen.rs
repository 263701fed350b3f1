//! A position as FEN.

use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode};

/// The FEN, with an en-passant square only if the capture is legal.
pub(crate) fn fen(position: &Chess) -> String {
    /// Room for any FEN of a game.
    const USUAL_LENGTH: usize = 96;
    let mut text = String::with_capacity(USUAL_LENGTH);
    Fen::from_position(position, EnPassantMode::Legal).append_to_string(&mut text);
    text
}
