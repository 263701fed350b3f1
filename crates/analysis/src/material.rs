//! How the material changes along a line.

use tactica_replay::Step;

use crate::{Analysis, WORTHWHILE, spoils};

impl Analysis<'_> {
    /// How far the plies from `first` to `last` move the material balance our way, in pawns.
    #[inline]
    pub fn swing(&self, first: usize, last: usize) -> i32 {
        if last > first + Analysis::HORIZON {
            // Counting the men is the same sum, in a time that does not grow with the line.
            let balance = |ply: usize| self.before(ply.min(self.len())).balance(self.us());
            return balance(last + 1) - balance(first);
        }
        let signed =
            |step: &Step| if step.color == self.us() { spoils(step.played) } else { -spoils(step.played) };
        (first..self.len().min(last + 1)).map(|ply| signed(self.step(ply))).sum()
    }

    /// The first ply of the play that leads up to our move at `ply`: going back, the moves since we were
    /// last ahead of where we began. What was won before then was won by something else.
    pub fn build_up(&self, ply: usize) -> usize {
        /// A pawn needs five moves to cross the board, and a breakthrough two more.
        const LONGEST_RUN: usize = 14;
        let first = ply.saturating_sub(LONGEST_RUN);
        let mut starts = (first..=ply).rev().step_by(2);
        starts.find(|&start| start > first && self.swing(first, start - 1) >= WORTHWHILE).unwrap_or(first)
    }
}
