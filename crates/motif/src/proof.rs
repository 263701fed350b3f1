//! The moves behind a finding that the line does not show.

use shakmaty::Move;

/// Moves that were not played, and prove a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof<'a> {
    /// The ply that the first of them would have had.
    pub ply: usize,
    /// The moves.
    pub moves: &'a [Move],
}
