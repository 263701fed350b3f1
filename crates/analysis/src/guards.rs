//! Who guards what, before and after a move.

use shakmaty::{Bitboard, Color, Square, attacks};

use crate::{Analysis, Scene};

impl Scene<'_> {
    /// The men of one side that can take part in an exchange on `square`: those that attack it and the
    /// line pieces lined up behind them, less any that a pin to their king holds back.
    pub fn guards(self, square: Square, side: Color) -> Bitboard {
        let pinned = self.king_of(side).map_or(Bitboard::EMPTY, |king| {
            let shields = self.shields(king, !side).into_iter();
            shields.filter(|&man| !attacks::aligned(king, man, square)).collect()
        });
        let mut guards = Bitboard::EMPTY;
        loop {
            let joining = self.attacks_to(square, side, self.occupied() & !guards) & !guards & !pinned;
            if joining.is_empty() {
                return guards;
            }
            guards |= joining;
        }
    }
}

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
