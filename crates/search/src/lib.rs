//! Small searches with a fixed budget of nodes, so that the same position always gets the same answer.
//!
//! ```
//! use tactica_replay::parse_position;
//!
//! // Saavedra's position after c8=Q: the rook offers itself on c4.
//! let position = parse_position("2Q5/8/8/8/3r4/8/2K5/k7 b - - 0 1")?;
//! assert!(tactica_search::stalemate_trap(&position).is_some());
//! assert!(tactica_search::forced_mate(&position, 3).is_none());
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod alpha_beta;
mod evaluation;
mod mate;
mod play_out;
mod trap;

pub use mate::forced_mate;
pub use play_out::{play_along, play_out, refute_offers};
pub use trap::stalemate_trap;

use shakmaty::{Chess, Color, EnPassantMode, FromSetup, Move, Position};

/// The position after a legal move.
#[inline]
fn after(position: &Chess, legal: Move) -> Chess {
    let mut after = position.clone();
    after.play_unchecked(legal);
    after
}

/// The position with the solver as White, so that colour cannot break a tie between two moves.
fn as_white(position: &Chess, solver: Color) -> Option<Chess> {
    if solver == Color::White {
        return Some(position.clone());
    }
    Chess::from_setup(position.to_setup(EnPassantMode::Legal).into_mirrored(), position.castles().mode()).ok()
}
