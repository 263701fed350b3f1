//! What the families of descriptive themes are made of.

use tactica_motif::prelude::*;

/// A theme that has no evidence, and the test for it.
pub(crate) struct Convention {
    pub(crate) theme: Theme,
    pub(crate) holds: Test,
}

/// When a convention holds for a line that has a move.
#[derive(Clone, Copy)]
pub(crate) enum Test {
    Line(fn(&Analysis) -> bool),
    /// For our move at some ply. All such tests share one pass over the moves.
    AnyMove(fn(&Analysis, usize) -> bool),
}

impl Test {
    #[inline(always)]
    pub(crate) fn of_the_line(self, line: &Analysis) -> bool {
        matches!(self, Test::Line(holds) if holds(line))
    }

    #[inline(always)]
    pub(crate) fn of_the_move(self, line: &Analysis, ply: usize) -> bool {
        matches!(self, Test::AnyMove(holds) if holds(line, ply))
    }
}
