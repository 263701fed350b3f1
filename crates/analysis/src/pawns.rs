//! Pawns on their way to the last rank, and the endings in which they decide.

use shakmaty::{Bitboard, Color, File, Move, Rank, Square, attacks};
use tactica_replay::Line;

use crate::{Analysis, Scene};

/// A pawn of either side on its square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pawn {
    /// Where it stands.
    pub square: Square,
    /// Whose it is.
    pub side: Color,
}

impl Pawn {
    /// The square on which it queens, if it keeps to its file.
    #[inline]
    pub fn goal(self) -> Square {
        Square::from_coords(self.square.file(), self.side.relative_rank(Rank::Eighth))
    }

    /// The squares in front of it, up to its goal.
    #[inline]
    pub fn way(self) -> Bitboard {
        attacks::between(self.square, self.goal()).with(self.goal())
    }

    /// Its way and the squares on either side of that: where an enemy pawn keeps it from being passed.
    #[inline]
    pub fn span(self) -> Bitboard {
        let way = self.way();
        way | way.without(File::A).shift(-1) | way.without(File::H).shift(1)
    }

    /// The moves that it needs to queen.
    #[inline]
    pub fn steps(self) -> u32 {
        /// From its home square it starts with a double step.
        const MOST: u32 = 5;
        self.square.distance(self.goal()).min(MOST)
    }

    /// The rule of the square: whether an enemy king on `king` is too far to catch it, even moving first.
    #[inline]
    pub fn outruns(self, king: Square) -> bool {
        king.distance(self.goal()) > self.steps() + 1
    }
}

impl<'a> Scene<'a> {
    /// One side's knights, bishops, rooks and queens.
    #[inline]
    pub fn pieces(self, side: Color) -> Bitboard {
        self.by_color(side) & !self.pawns() & !self.kings()
    }

    /// Whether only kings and pawns are left.
    #[inline]
    pub fn is_pawn_ending(self) -> bool {
        self.pawns().any() && self.occupied() == self.pawns() | self.kings()
    }

    /// The pawn on a square.
    #[inline]
    pub fn pawn(self, square: Square) -> Option<Pawn> {
        self.color_at(square).filter(|_| self.pawns().contains(square)).map(|side| Pawn { square, side })
    }

    /// One side's passed pawns, the most advanced first.
    pub fn passers(self, side: Color) -> impl Iterator<Item = Pawn> + use<> {
        let from_the_goal = crate::scene::seen_by(!side, self.passed_pawns(side));
        from_the_goal.map(move |square| Pawn { square, side })
    }
}

impl Analysis<'_> {
    /// Where the pawn that is on `square` before ply `ply` stands before the ply `later`. `None` if it has been
    /// taken or has promoted by then.
    pub fn pawn_later(&self, square: Square, ply: usize, later: usize) -> Option<Pawn> {
        let follow = |square, between: usize| match self.step(between) {
            step if step.victim_square() == Some(square) => None,
            step => Some(if step.from == square { step.to } else { square }),
        };
        self.before(later).pawn((ply..later).try_fold(square, follow)?)
    }

    /// The line with some more moves, as far as they are legal.
    pub fn continued(&self, moves: &[Move]) -> Line {
        let mut line = Line::clone(self);
        let _ = moves.iter().try_for_each(|&next| line.push(next));
        line
    }
}
