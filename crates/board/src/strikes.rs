//! Moves that win something at once.

use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Chess, Color, Move, Position, Rank, Role, Square};

use crate::Scene;
use crate::scene::{promotes, seen_by};

/// A move that mates, or wins material at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Strike {
    /// Where the man stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What it wins, in pawns, or [`MATE`](crate::MATE).
    pub gain: i32,
}

impl Strike {
    /// The move itself, if it is legal in `position`.
    pub fn legal_in(self, position: &Chess) -> Option<Move> {
        let promotion =
            if promotes(position.board().role_at(self.from)?, self.to) { Some(Role::Queen) } else { None };
        UciMove::Normal { from: self.from, to: self.to, promotion }.to_move(position).ok()
    }
}

impl Scene<'_> {
    /// What `side` would win by taking the man on `square`, if it wins anything.
    pub fn threat_on(self, square: Square, side: Color) -> Option<Strike> {
        self.best_of(seen_by(side, self.attackers(square, side)).map(|from| (from, square)))
    }

    /// The enemy men, the king aside, that the man on `from` would win material by taking.
    pub fn threatened_by(self, from: Square) -> Bitboard {
        let Some(side) = self.color_at(from) else { return Bitboard::EMPTY };
        let attacked = self.attacks_from(from) & self.by_color(!side) & !self.kings();
        attacked.into_iter().filter(|&to| self.wins_by(from, to)).collect()
    }

    /// Whether the man on `from` may move to `to`, and wins material by it.
    pub fn wins_by(self, from: Square, to: Square) -> bool {
        self.exchange_reaches(from, to, 1) && self.keeps_king_safe(from, to)
    }

    /// The mates in one of `side`, and then its captures and promotions that win the exchange on their square.
    pub fn strikes(self, side: Color) -> impl Iterator<Item = (Square, Square)> {
        self.mating_moves(side).chain(self.captures(side).filter(move |&(from, to)| self.wins_by(from, to)))
    }

    /// Whether a move is one of those [strikes](Scene::strikes).
    pub fn is_strike(self, side: Color, from: Square, to: Square) -> bool {
        let takes = self.occupied().contains(to) || self.role_at(from).is_some_and(|role| promotes(role, to));
        self.by_color(side).contains(from)
            && (self.reach(from) & !self.kings()).contains(to)
            && (takes && self.wins_by(from, to) || self.is_mating(from, to))
    }

    /// The captures and promotions of `side`, whether or not they are legal.
    pub(crate) fn captures(self, side: Color) -> impl Iterator<Item = (Square, Square)> {
        let prey = self.by_color(!side) & !self.kings();
        let runners = self.by_piece(side.pawn()) & side.relative_rank(Rank::Seventh);
        seen_by(side, self.by_color(side)).flat_map(move |from| {
            let squares = if runners.contains(from) {
                self.reach(from) & !self.kings()
            } else {
                self.attacks_from(from) & prey
            };
            seen_by(side, squares).map(move |to| (from, to))
        })
    }

    pub(crate) fn best_of(self, moves: impl Iterator<Item = (Square, Square)>) -> Option<Strike> {
        moves.fold(None, |best: Option<Strike>, (from, to)| {
            let gain = self.exchange(from, to);
            let better = gain > best.map_or(0, |best| best.gain) && self.keeps_king_safe(from, to);
            if better { Some(Strike { from, to, gain }) } else { best }
        })
    }
}
