//! The squares that a move leaves and crosses, and the lines that it opens.

use shakmaty::{Bitboard, attacks};
use tactica_board::seen_by;

use crate::{Analysis, Man};

/// A line piece's attack that a move uncovered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unmasked {
    /// The line piece.
    pub attacker: Man,
    /// The squares that it reaches only now, the first occupied one included.
    pub opened: Bitboard,
    /// The enemy man that it attacks only now.
    pub target: Option<Man>,
}

impl<'a> Analysis<'a> {
    /// The squares that the move at `ply` leaves empty of its own men: two when it castles.
    #[inline]
    pub fn vacated(&self, ply: usize) -> Bitboard {
        let side = self.step(ply).color;
        self.before(ply).by_color(side) & !self.after(ply).by_color(side)
    }

    /// The squares that the move at `ply` slides over.
    #[inline]
    pub fn crossed(&self, ply: usize) -> Bitboard {
        attacks::between(self.step(ply).from, self.step(ply).to)
    }

    /// The enemy men that one of our line pieces attacks after our move at `ply`, with an enemy piece or king behind them.
    #[inline]
    pub fn screens(&self, ply: usize) -> Bitboard {
        self.screens.get(ply, || self.after(ply).screens(self.us()))
    }

    /// The line pieces of its side whose way the move at `ply` opens.
    #[inline]
    pub fn uncovered(&self, ply: usize) -> Bitboard {
        self.uncovered.get(ply, || {
            let (step, after) = (self.step(ply), self.after(ply));
            let gaps = if step.played.is_castle() { Bitboard::EMPTY } else { self.gaps(ply) };
            let behind = |pieces, gap| pieces | after.line_attackers(gap, step.color);
            gaps.into_iter().fold(Bitboard::EMPTY, behind).without(step.to)
        })
    }

    fn gaps(&self, ply: usize) -> Bitboard {
        self.before(ply).occupied() & !self.after(ply).occupied()
    }

    /// The lines that the move at `ply` opens for the other men of its side.
    #[inline]
    pub fn unmasked(&self, ply: usize) -> impl Iterator<Item = Unmasked> + use<'a> {
        let (side, after, gaps) = (self.step(ply).color, self.after(ply), self.gaps(ply));
        // A capture en passant leaves two gaps, and a queen may look through both.
        after.men(self.uncovered(ply)).flat_map(move |attacker| {
            seen_by(side, after.attacks_from(attacker.square) & gaps).map(move |gap| {
                let opened = after.beyond(attacker.square, gap);
                Unmasked { attacker, opened, target: after.men(opened & after.by_color(!side)).next() }
            })
        })
    }
}
