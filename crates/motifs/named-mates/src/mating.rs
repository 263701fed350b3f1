//! The final position, in the terms that the patterns are written in.

use tactica_motif::prelude::*;

/// A checkmate that we give.
pub(crate) struct Mating<'a> {
    pub(crate) board: Scene<'a>,
    pub(crate) us: Color,
    pub(crate) king: Square,
    pub(crate) checkers: Bitboard,
    /// The man that made the last move.
    pub(crate) lander: Man,
}

impl<'a> Mating<'a> {
    #[inline]
    pub(crate) fn at(line: &Analysis<'a>, ply: usize) -> Option<Mating<'a>> {
        if line.mates_at(ply) {
            Some(Mating {
                board: line.after(ply),
                us: line.us(),
                king: line.after(ply).king(line.them()).square,
                checkers: line.step(ply).checkers,
                lander: line.arriving(ply),
            })
        } else {
            None
        }
    }

    /// The evidence for a pattern that some `men` make: ours are its helpers, and the king's own its blockers.
    pub(crate) fn evidence(&self, ply: usize, men: Bitboard) -> Evidence {
        let helpers = men & !self.theirs();
        let evidence = Evidence::at(ply)
            .man("king", Man { square: self.king, role: Role::King })
            .men("checkers", self.board.men(self.checkers))
            .men("helpers", self.board.men(helpers))
            .men("blockers", self.board.men(men & self.theirs()))
            .arrows_to(self.checkers, self.king)
            .gains(MATE);
        let covered = |helper| self.board.attacks_from(helper) & self.neighbours() & !self.theirs();
        (helpers & !self.checkers)
            .into_iter()
            .fold(evidence, |evidence, helper| evidence.arrows(helper, covered(helper)))
    }

    /// The squares that touch the king.
    pub(crate) fn neighbours(&self) -> Bitboard {
        attacks::king_attacks(self.king)
    }

    pub(crate) fn diagonal_neighbours(&self) -> Bitboard {
        self.neighbours() & attacks::bishop_attacks(self.king, Bitboard::FULL)
    }

    pub(crate) fn orthogonal_neighbours(&self) -> Bitboard {
        self.neighbours() & !self.diagonal_neighbours()
    }

    pub(crate) fn ours(&self, role: Role) -> Bitboard {
        self.board.by_piece(role.of(self.us))
    }

    /// The king's own men.
    pub(crate) fn theirs(&self) -> Bitboard {
        self.board.by_color(!self.us)
    }

    /// Our men that attack or protect a square, with the king left on the board.
    pub(crate) fn covering(&self, square: Square) -> Bitboard {
        self.board.attackers(square, self.us)
    }

    /// Our checking man of one of these kinds.
    pub(crate) fn checker(&self, kinds: Bitboard) -> Option<Square> {
        (self.checkers & kinds).first()
    }

    /// Where the last move landed, if it was made by this kind of man and ended on one of `squares`.
    pub(crate) fn landed(&self, role: Role, squares: Bitboard) -> Option<Square> {
        if self.lander.role == role && squares.contains(self.lander.square) {
            Some(self.lander.square)
        } else {
            None
        }
    }

    /// The files and ranks from the king to a square.
    pub(crate) fn offset(&self, square: Square) -> (i32, i32) {
        (square.file() - self.king.file(), square.rank() - self.king.rank())
    }

    /// The square so many files and ranks from the king, or none if that is off the board.
    pub(crate) fn square(&self, files: i32, ranks: i32) -> Bitboard {
        let coords = self.king.file().offset(files).zip(self.king.rank().offset(ranks));
        coords.map_or(Bitboard::EMPTY, |(file, rank)| Square::from_coords(file, rank).into())
    }

    /// Whether two squares lie on opposite sides of the king's file.
    pub(crate) fn straddled_by(&self, one: Square, other: Square) -> bool {
        self.offset(one).0 * self.offset(other).0 < 0
    }

    /// Our two bishops, if nothing else of ours attacks the king or its neighbours.
    pub(crate) fn lone_bishops(&self) -> Option<(Square, Square)> {
        let bishops = self.ours(Role::Bishop);
        let alone = || {
            self.neighbours()
                .with(self.king)
                .into_iter()
                .all(|square| self.covering(square).is_subset(bishops))
        };
        let pair = bishops.first().zip(bishops.last());
        pair.filter(|_| self.checkers.is_subset(bishops) && bishops.more_than_one() && alone())
    }

    /// A square that is named as if Black were mated.
    pub(crate) fn facing(&self, square: Square) -> Square {
        self.us.fold_wb(square, square.flip_vertical())
    }

    /// A square that is named as if Black were mated on the kingside.
    pub(crate) fn on_its_wing(&self, square: Square) -> Square {
        self.facing(if self.king.file() >= File::E { square } else { square.flip_horizontal() })
    }

    /// Whether the king is in a corner of its back rank, or beside one on that rank.
    pub(crate) fn is_castled(&self) -> bool {
        [Square::G8, Square::H8].into_iter().any(|square| self.on_its_wing(square) == self.king)
    }

    /// The king's square and its flights, as far as one of our men attacks them. The king hides none from it.
    fn denied_by(&self, man: Square) -> Bitboard {
        let occupied = self.board.occupied().without(self.king);
        let attacked = self.board.piece_at(man).map(|piece| attacks::attacks(man, piece, occupied));
        attacked.unwrap_or_default() & self.net()
    }

    fn net(&self) -> Bitboard {
        (self.neighbours() & !self.theirs()).with(self.king)
    }

    /// Those of some `men` of ours that check the king or cover a flight.
    pub(crate) fn at_work(&self, men: Bitboard) -> Bitboard {
        men.into_iter().filter(|&man| self.denied_by(man).any()).collect()
    }

    /// Whether some `men` of ours check the king and cover all its flights, with no other help.
    pub(crate) fn is_given_by(&self, men: Bitboard) -> bool {
        men.into_iter().fold(Bitboard::EMPTY, |denied, man| denied | self.denied_by(man)) == self.net()
    }
}
