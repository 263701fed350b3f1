//! A variation beside a line.

use tactica_replay::Line;

/// A variation in which the opponent takes a man that we offered.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sideline {
    /// The ply of the offer in the main line.
    pub ply: usize,
    /// The offer, its capture, and what follows.
    pub line: Line,
}
