//! Mates in one on a bare board, found without generating every move.

use std::cell::OnceCell;

use shakmaty::{Bitboard, Color, Rank, Role, Square, attacks};

use crate::scene::{promotes, seen_by};
use crate::{Checks, Scene};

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
        let is_flight = |to| self.attacks_to(to, !side, self.occupied().without(king)).is_empty();
        if checkers.is_empty() || neighbours.into_iter().any(is_flight) {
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
        let checks = Checks::of(self, side);
        self.men(self.by_color(side)).flat_map(move |man| {
            let squares = self.reach(man.square) & checks.squares(man.role, man.square) & !self.kings();
            seen_by(side, squares).map(move |to| (man.square, to))
        })
    }

    /// Whether `side` has a [mating move](Scene::mating_move). This is the quick way to learn that it has none.
    #[doc(hidden)]
    pub fn can_mate(self, side: Color) -> bool {
        let Some(king) = self.king_of(!side) else { return false };
        let (checks, open) = (Checks::of(self, side), self.occupied().without(king));
        let flights = OnceCell::new();
        let mates = |role: Role, from: Square, to: Square| {
            let flights: &Bitboard = flights.get_or_init(|| {
                let neighbours = attacks::king_attacks(king) & !self.by_color(!side);
                neighbours.into_iter().filter(|&to| self.attacks_to(to, side, open).is_empty()).collect()
            });
            // A flight stays, unless the man covers it or gets out of the way of a piece that does.
            let role = if promotes(role, to) { Role::Queen } else { role };
            let left = *flights & !attacks::attacks(to, role.of(side), open.without(from)).with(to);
            let behind = (self.sliders() & self.by_color(side)).without(from);
            left.into_iter().all(|flight| attacks::ray(from, flight).intersects(behind))
                && self.is_mating(from, to)
        };
        let targets = !self.by_color(side).with(king);
        let by = |role: Role, men: Bitboard, reach: &dyn Fn(Square) -> Bitboard| {
            (men & self.by_piece(role.of(side))).into_iter().any(|from| {
                (reach(from) & checks.squares(role, from) & targets)
                    .into_iter()
                    .any(|to| mates(role, from, to))
            })
        };
        let (all, back) = (Bitboard::FULL, side.fold_wb(-8, 8));
        let landings = checks.pawn_squares(self.by_piece(side.pawn())).shift(back);
        by(Role::Queen, all, &|from| attacks::queen_attacks(from, self.occupied()))
            || by(Role::Rook, all, &|from| attacks::rook_attacks(from, self.occupied()))
            || by(Role::Bishop, all, &|from| attacks::bishop_attacks(from, self.occupied()))
            || by(Role::Knight, all, &attacks::knight_attacks)
            || by(Role::King, all, &attacks::king_attacks)
            || by(
                Role::Pawn,
                landings | landings.shift(1) | landings.shift(-1) | landings.shift(back),
                &|from| self.reach(from),
            )
    }

    /// A move, from and to, with which `side` would mate at once.
    pub fn mating_move(self, side: Color) -> Option<(Square, Square)> {
        self.checking_moves(side).find(|&(from, to)| self.is_mating(from, to))
    }
}
