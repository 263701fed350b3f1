//! Mates in one on a bare board, found without generating every move.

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
    pub fn can_mate(self, side: Color) -> bool {
        let Some(king) = self.king_of(!side) else { return false };
        let (checks, ours) = (Checks::of(self, side), self.by_color(side));
        let mut net = Net { scene: self, side, king, flights: Bitboard::EMPTY };
        let mut by = |role: Role, men: Bitboard, reach: fn(Scene, Square) -> Bitboard| {
            for from in men & ours {
                for to in reach(self, from) & checks.squares(role, from) & !ours.with(king) {
                    if net.may_close(role, from, to) && self.is_mating(from, to) {
                        return true;
                    }
                }
            }
            false
        };
        let back = side.fold_wb(-8, 8);
        let landings = checks.pawn_squares(self.pawns() & ours).shift(back);
        let pawns = self.pawns() & (landings | landings.shift(1) | landings.shift(-1) | landings.shift(back));
        by(Role::Queen, self.queens(), |scene, from| attacks::queen_attacks(from, scene.occupied()))
            || by(Role::Rook, self.rooks(), |scene, from| attacks::rook_attacks(from, scene.occupied()))
            || by(Role::Bishop, self.bishops(), |scene, from| attacks::bishop_attacks(from, scene.occupied()))
            || by(Role::Knight, self.knights(), |_, from| attacks::knight_attacks(from))
            || by(Role::King, self.kings(), |_, from| attacks::king_attacks(from))
            || by(Role::Pawn, pawns, |scene, from| scene.reach(from))
    }

    /// A move, from and to, with which `side` would mate at once.
    pub fn mating_move(self, side: Color) -> Option<(Square, Square)> {
        self.mating_moves(side).next()
    }

    /// All such moves.
    pub fn mating_moves(self, side: Color) -> impl Iterator<Item = (Square, Square)> {
        let checks = if self.can_mate(side) { Some(self.checking_moves(side)) } else { None };
        checks.into_iter().flatten().filter(move |&(from, to)| self.is_mating(from, to))
    }
}

/// The king that `side` would mate, and the squares that have been found to which it could step now.
struct Net<'a> {
    scene: Scene<'a>,
    side: Color,
    king: Square,
    flights: Bitboard,
}

impl Net<'_> {
    /// Whether a move might leave the king no square. A flight stays, unless the man covers it or gets out of the way of a
    /// piece that does, and a man that touches the king needs a guard.
    #[inline(never)]
    fn may_close(&mut self, role: Role, from: Square, to: Square) -> bool {
        let Net { scene, side, king, .. } = *self;
        let (open, neighbours) = (scene.occupied().without(king), attacks::king_attacks(king));
        if neighbours.contains(to) && scene.attacks_to(to, side, open.without(from)).without(from).is_empty()
        {
            return false;
        }
        let role = if promotes(role, to) { Role::Queen } else { role };
        let covered = attacks::attacks(to, role.of(side), open.without(from)).with(to);
        let behind = (scene.sliders() & scene.by_color(side)).without(from);
        let is_left = |flight: Square| attacks::ray(from, flight).is_disjoint(behind);
        // One flight is mostly enough to know, so the others are looked at only when it is covered.
        if (self.flights & !covered).into_iter().any(is_left) {
            return false;
        }
        let unknown = neighbours & !scene.by_color(!side) & !covered & !self.flights;
        let flight = unknown
            .into_iter()
            .find(|&square| is_left(square) && scene.attacks_to(square, side, open).is_empty());
        self.flights.extend(flight);
        flight.is_none()
    }
}
