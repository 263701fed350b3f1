//! Which moves give check, told without playing them.

use shakmaty::{Bitboard, Chess, Move, Position};
use tactica_analysis::Scene;

/// For each square, where the man on it may give check. A few of those moves give none.
pub(crate) struct Checks([Bitboard; 64]);

impl Checks {
    /// Those of the side to move.
    pub(crate) fn of(position: &Chess) -> Checks {
        let mut checks = [Bitboard::EMPTY; 64];
        let moves = Scene::of(position.board()).checking_moves(position.turn());
        moves.for_each(|(from, to)| checks[from as usize].add(to));
        Checks(checks)
    }

    #[inline]
    pub(crate) fn include(&self, candidate: Move) -> bool {
        candidate.from().is_some_and(|from| self.0[from as usize].contains(candidate.to()))
    }
}
