//! Scores inside the tree, where a mate is a number like any other.

use shakmaty::Move;
use tactica_analysis::{Forecast, Score};

/// The score of a mate at the root. Each ply to it takes one off, so that the shortest is chosen.
pub(super) const MATE: i32 = 30_000;
/// Checks and mate threats extend the search, and this ends a run of them.
pub(super) const MAX_PLY: usize = 48;

pub(super) fn is_mate(score: i32) -> bool {
    score.abs() >= MATE - MAX_PLY as i32
}

pub(super) fn forecast(score: i32, moves: Vec<Move>) -> Forecast {
    let moves_to_mate = (MATE - score.abs() + 1) as u32 / 2;
    let score = match score {
        _ if !is_mate(score) => Score::Centipawns(score),
        0.. => Score::Mates(moves_to_mate),
        _ => Score::Mated(moves_to_mate),
    };
    Forecast::new(score, moves)
}
