//! Pawns on their way to the last rank, and the endings in which they decide.

use shakmaty::{Bitboard, Color, File, Rank, Role, Square, attacks};

use crate::{Man, Scene};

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
    /// The pawn as a man, for a mark.
    #[inline]
    pub fn man(self) -> Man {
        Man { square: self.square, role: Role::Pawn }
    }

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

impl Scene<'_> {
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

    /// Whether so few pieces are left that the kings and the pawns decide: three at most, and no more than one queen.
    #[inline]
    pub fn is_ending(self) -> bool {
        (self.occupied() & !self.pawns() & !self.kings()).count() <= 3 && self.queens().count() <= 1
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

    /// The moves that one side's king needs to reach one of the `goals`, if all other men stand still. `None` if
    /// it cannot.
    pub fn kings_walk(self, side: Color, goals: Bitboard) -> Option<u32> {
        let guarded = self.by_color(!side).into_iter().map(|man| self.attacks_from(man));
        let barred = guarded.fold(self.by_color(side), |barred, squares| barred | squares);
        let (mut reached, mut moves) = (Bitboard::from(self.king(side).square), 0);
        while reached.is_disjoint(goals) {
            let abreast = reached | reached.without(File::A).shift(-1) | reached.without(File::H).shift(1);
            let next = (abreast | abreast.shift(8) | abreast.shift(-8)) & !barred & !reached;
            next.first()?;
            (reached, moves) = (reached | next, moves + 1);
        }
        Some(moves)
    }
}
