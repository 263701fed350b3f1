//! How the material changes along a line.

use tactica_board::spoils_of;
use tactica_replay::Step;

use crate::{Analysis, WORTHWHILE};

impl Analysis<'_> {
    /// How far the plies from `first` to `last` move the material balance our way, in pawns.
    #[inline]
    pub fn swing(&self, first: usize, last: usize) -> i32 {
        if last > first + Analysis::HORIZON {
            // Counting the men is the same sum, in a time that does not grow with the line.
            let balance = |ply: usize| self.before(ply.min(self.len())).balance(self.us());
            return balance(last + 1) - balance(first);
        }
        let taken = |step: &Step| spoils_of(step.captured, step.promotion);
        let signed =
            |ply: usize| if ply.is_multiple_of(2) { taken(self.step(ply)) } else { -taken(self.step(ply)) };
        (first..self.len().min(last + 1)).map(signed).sum()
    }

    /// What the move at `ply` wins or loses in the static exchange where it lands, in pawns.
    #[inline]
    pub fn exchange(&self, ply: usize) -> i32 {
        self.exchanges.get(ply, || self.before(ply).exchange(self.step(ply).from, self.step(ply).to))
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
