//! Positions made from others: by a move, by a pass, or by swapping the colours.

use shakmaty::{Board, Chess, Color, EnPassantMode, FromSetup, Move, Position, PositionError, Setup};

use crate::Scene;

/// The position after a legal move.
#[inline]
pub fn after(position: &Chess, legal: Move) -> Chess {
    let mut after = position.clone();
    after.play_unchecked(legal);
    after
}

/// As [`Position::is_checkmate`], without listing the moves.
#[inline]
pub fn is_checkmate(position: &Chess) -> bool {
    // A bare board does not show that the checking pawn can be taken en passant.
    Scene::of(position.board()).is_mated(position.turn()) && position.legal_ep_square().is_none()
}

/// How far `side` is ahead in material, in pawns.
#[inline]
pub fn balance(position: &Chess, side: Color) -> i32 {
    Scene::of(position.board()).balance(side)
}

/// The position with the other side to move. A side that is in check cannot pass.
pub fn passed(position: &Chess) -> Option<Chess> {
    position.clone().swap_turn().or_else(lenient).ok()
}

/// The position with the board turned over and the colours swapped.
pub fn mirrored(position: &Chess) -> Option<Chess> {
    let setup = position.to_setup(EnPassantMode::Legal).into_mirrored();
    Chess::from_setup(setup, position.castles().mode()).or_else(lenient).ok()
}

/// A board that did not arise in play, with such castling rights of `like` as it allows.
pub fn imagined(board: Board, turn: Color, like: &Chess) -> Option<Chess> {
    let setup = Setup { board, turn, ep_square: None, ..like.to_setup(EnPassantMode::Legal) };
    Chess::from_setup(setup, like.castles().mode()).or_else(lenient).ok()
}

/// The rules of play hold in a position that no game could reach.
#[allow(clippy::result_large_err)]
fn lenient(error: PositionError<Chess>) -> Result<Chess, PositionError<Chess>> {
    error
        .ignore_invalid_castling_rights()
        .or_else(PositionError::ignore_impossible_check)
        .or_else(PositionError::ignore_too_much_material)
}
