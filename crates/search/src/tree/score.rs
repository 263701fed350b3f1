//! Scores inside the tree, where a mate is a number like any other.

use crate::Score;

/// The score of a mate at the root. Each ply to it takes one off, so that the shortest is chosen.
pub(crate) const MATE: i32 = 30_000;
/// Checks and mate threats extend the search, and this ends a run of them.
pub(crate) const MAX_PLY: usize = 48;

pub(crate) fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - MAX_PLY as i32
}

/// The score as it is told outside the tree.
pub(super) fn outward(score: i32) -> Score {
    let moves_to_mate = (MATE - score.abs() + 1) as u32 / 2;
    match score {
        _ if !is_mate(score) => Score::Centipawns(score),
        0.. => Score::Mates(moves_to_mate),
        _ => Score::Mated(moves_to_mate),
    }
}
