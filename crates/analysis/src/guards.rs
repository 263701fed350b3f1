//! Who guards what, before and after a move.

use shakmaty::{Bitboard, Square};

use crate::Analysis;

impl Analysis<'_> {
    /// The squares that the man moving at `ply` attacks or guards from where it lands.
    #[inline]
    pub fn covered_after(&self, ply: usize) -> Bitboard {
        self.covered.get(ply, || self.after(ply).attacks_from(self.step(ply).to))
    }

    /// The enemy men that the man moving at `ply` attacks from where it lands.
    #[inline]
    pub fn attacked_after(&self, ply: usize) -> Bitboard {
        self.covered_after(ply) & self.after(ply).by_color(!self.step(ply).color)
    }

    /// The squares that the man moving at `ply` covered before the move and does not after it. The square
    /// where it lands is not among them.
    #[inline]
    pub fn abandoned_by(&self, ply: usize) -> Bitboard {
        let step = self.step(ply);
        (self.before(ply).attacks_from(step.from) & !self.after(ply).attacks_from(step.to)).without(step.to)
    }

    /// The men that attack `square` because of the move at `ply`: the one that moved, and any that it unmasked.
    #[inline]
    pub fn new_attackers(&self, ply: usize, square: Square) -> Bitboard {
        let side = self.step(ply).color;
        self.after(ply).attackers(square, side) & !self.before(ply).attackers(square, side)
    }
}
