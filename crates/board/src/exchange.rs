//! What a series of captures on one square is worth.

use shakmaty::{Bitboard, Color, Role, Square, attacks};

use crate::scene::{promotes, seen_by};
use crate::{MATE, Scene, value};

/// The window in which every result is exact.
const EXACT: (i32, i32) = (-2 * MATE, 2 * MATE);

/// The exchange on one square, part of the way through.
#[derive(Clone, Copy)]
struct Exchange<'a> {
    scene: Scene<'a>,
    square: Square,
    /// The men that have not yet gone into the exchange.
    occupied: Bitboard,
    /// The side that begins, if the exchange is only threatened. A check that it gives now will have been
    /// answered by then, so must not paralyse the defenders.
    threatener: Option<Color>,
}

impl Exchange<'_> {
    /// What the man on `from` wins by moving to the square, where it finds `prize`. As in an alpha-beta search, a result outside
    /// the window is only a bound.
    #[inline(always)]
    fn enter(self, from: Square, role: Role, side: Color, prize: i32, (alpha, beta): (i32, i32)) -> i32 {
        let stake = value(if promotes(role, self.square) { Role::Queen } else { role });
        let spoils = prize + stake - value(role);
        if spoils <= alpha {
            return spoils;
        }
        // A pawn that takes back on the last rank wins a queen besides.
        if spoils - stake >= beta && !Bitboard::BACKRANKS.contains(self.square) {
            return spoils - stake;
        }
        let rest = Exchange { occupied: self.occupied.without(from), ..self };
        spoils - rest.best_for(!side, stake, (spoils - beta, spoils - alpha))
    }

    /// What `side` wins by taking with its cheapest man that may, or 0 if it does better not to.
    fn best_for(self, side: Color, prize: i32, (alpha, beta): (i32, i32)) -> i32 {
        let attackers = self.attackers(self.square, side, self.occupied);
        if attackers.is_empty() {
            return 0;
        }
        let mut candidates = attackers;
        while let Some((from, role)) = self.cheapest(candidates, side) {
            if self.may_take(from, side) {
                return self.enter(from, role, side, prize, (alpha.max(0), beta)).max(0);
            }
            candidates.discard(from);
        }
        0
    }

    #[inline]
    fn cheapest(self, men: Bitboard, side: Color) -> Option<(Square, Role)> {
        let keep_if_any = |cheapest: Bitboard, role: &Role| {
            let such = men & self.scene.by_role(*role);
            if such.any() { such } else { cheapest }
        };
        let from = seen_by(side, Role::ALL.iter().rev().fold(Bitboard::EMPTY, keep_if_any)).next()?;
        Some((from, self.scene.role_at(from)?))
    }

    fn may_take(self, from: Square, side: Color) -> bool {
        let occupied = self.occupied.without(from);
        match self.scene.king_of(side) {
            Some(king) if king == from => self.attackers(self.square, !side, occupied).is_empty(),
            Some(king) => {
                let checkers = self.attackers(king, !side, occupied);
                checkers.is_empty()
                    || (self.threatener == Some(!side) && checkers.is_subset(self.scene.checkers_of(side)))
            }
            None => true,
        }
    }

    #[inline(always)]
    fn attackers(self, target: Square, side: Color, occupied: Bitboard) -> Bitboard {
        (self.scene.attacks_to(target, side, occupied) & occupied).without(self.square)
    }
}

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

    /// What the man on `from` wins by moving to `to`, in pawns, once both sides have taken there for as
    /// long as it pays. Batteries join in, and a man pinned to its king does not.
    pub fn exchange(self, from: Square, to: Square) -> i32 {
        self.exchange_within(from, to, EXACT)
    }

    /// Whether that [exchange](Scene::exchange) comes to so many `pawns` or more. It is counted only as far as that is in doubt.
    #[inline]
    pub fn exchange_reaches(self, from: Square, to: Square, pawns: i32) -> bool {
        self.exchange_within(from, to, (pawns - 1, pawns)) >= pawns
    }

    fn exchange_within(self, from: Square, to: Square, window: (i32, i32)) -> i32 {
        let Some(piece) = self.piece_at(from) else { return 0 };
        let exchange = Exchange {
            scene: self,
            square: to,
            occupied: self.occupied().with(to),
            threatener: Some(piece.color),
        };
        exchange.enter(from, piece.role, piece.color, self.role_at(to).map_or(0, value), window)
    }

    /// What the owner of the man on `square` loses if the other side starts taking there now: 0 if it is safe.
    pub fn loss_on(self, square: Square) -> i32 {
        let Some(piece) = self.piece_at(square) else { return 0 };
        let exchange = Exchange { scene: self, square, occupied: self.occupied(), threatener: None };
        exchange.best_for(!piece.color, value(piece.role), EXACT)
    }

    /// What moving from `from` to `to` achieves at once: [`MATE`], or the result of the exchange there.
    pub fn worth(self, from: Square, to: Square) -> i32 {
        if self.is_mating(from, to) { MATE } else { self.exchange(from, to) }
    }
}
