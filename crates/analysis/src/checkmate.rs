//! Mates in one on a bare board, found without generating every move.

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use crate::Scene;
use crate::scene::seen_by;

impl Scene<'_> {
    /// The men of one side, the king aside, that can move to `square` if pins are ignored.
    fn men_reaching(self, square: Square, side: Color) -> Bitboard {
        let attackers = self.attackers(square, side) & !self.kings();
        if self.occupied().contains(square) {
            return attackers;
        }
        let back = |squares: Bitboard| squares.shift(side.fold_wb(-8, 8));
        let single = back(square.into());
        let double = back(single & !self.occupied() & side.relative_rank(Rank::Third));
        (attackers & !self.pawns()) | ((single | double) & self.by_piece(side.pawn()))
    }

    pub(crate) fn is_mated(self, side: Color) -> bool {
        let Some(king) = self.king_of(side) else { return false };
        let checkers = self.attackers(king, !side);
        let neighbours = attacks::king_attacks(king) & !self.by_color(side);
        if checkers.is_empty() || neighbours.into_iter().any(|to| self.keeps_king_safe(king, to)) {
            return false;
        }
        let Some(checker) = checkers.single_square() else { return true };
        let can_parry =
            |to| self.men_reaching(to, side).into_iter().any(|from| self.keeps_king_safe(from, to));
        !attacks::between(king, checker).with(checker).into_iter().any(can_parry)
    }

    /// Whether moving the man on `from` to `to` gives mate.
    pub fn is_mating(self, from: Square, to: Square) -> bool {
        let Some(side) = self.color_at(from) else { return false };
        Scene::of(&self.with_move(from, to)).is_mated(!side) && self.keeps_king_safe(from, to)
    }

    /// The moves, from and to, with which `side` would give check, whether or not they are legal. A few
    /// moves of pawns and of men that mask a line piece may give none.
    pub fn checking_moves(self, side: Color) -> impl Iterator<Item = (Square, Square)> {
        let king = self.king_of(!side).unwrap_or(Square::A1);
        let straight = attacks::rook_attacks(king, self.occupied());
        let diagonal = attacks::bishop_attacks(king, self.occupied());
        let masks = self.shields(king, side);
        self.men(self.by_color(side)).flat_map(move |man| {
            let checks = match man.role {
                _ if masks.contains(man.square) => Bitboard::FULL,
                Role::Pawn => attacks::pawn_attacks(!side, king) | Bitboard::BACKRANKS,
                Role::Knight => attacks::knight_attacks(king),
                Role::Bishop => diagonal,
                Role::Rook => straight,
                Role::Queen => straight | diagonal,
                Role::King => Bitboard::EMPTY,
            };
            seen_by(side, self.reach(man.square) & checks.without(king)).map(move |to| (man.square, to))
        })
    }

    /// A move, from and to, with which `side` would mate at once.
    pub fn mating_move(self, side: Color) -> Option<(Square, Square)> {
        self.checking_moves(side).find(|&(from, to)| self.is_mating(from, to))
    }
}
