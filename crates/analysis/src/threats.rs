//! What a side threatens.

use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Chess, Color, Move, Position, Rank, Role, Square};

use crate::scene::{promotes, seen_by};
use crate::{Analysis, MATE, Scene, Unmasked};

/// A move that mates, or wins material at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strike {
    /// Where the man stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What it wins, in pawns, or [`MATE`].
    pub gain: i32,
}

impl Strike {
    /// The move itself, if it is legal in `position`.
    pub fn legal_in(self, position: &Chess) -> Option<Move> {
        let promotion = promotes(position.board().role_at(self.from)?, self.to).then_some(Role::Queen);
        UciMove::Normal { from: self.from, to: self.to, promotion }.to_move(position).ok()
    }
}

impl Analysis<'_> {
    /// Whether the move at `ply` checks, captures, promotes, or threatens to win material or to mate.
    pub fn is_forcing(&self, ply: usize) -> bool {
        let (step, after) = (self.step(ply), self.after(ply));
        let is_threat = |unmasked: Unmasked| {
            unmasked.target.is_some_and(|target| after.exchange(unmasked.attacker.square, target.square) > 0)
        };
        step.is_check()
            || step.is_capture()
            || step.promotion.is_some()
            || after.threatened_by(step.to).any()
            || self.unmasked(ply).any(is_threat)
            || after.mating_move(step.color).is_some()
    }

    /// Whether a move from `from` to `to`, after ours at `ply`, is new: the same man could not have gained by going
    /// there a move earlier.
    pub fn is_new_threat(&self, ply: usize, from: Square, to: Square) -> bool {
        let (step, before) = (self.step(ply), self.before(ply));
        let origin = if from == step.to { step.from } else { from };
        !(before.reach(origin).contains(to) && before.worth(origin, to) > 0)
    }

    /// Whether our next move after `ply` is a capture that would already have won material at `ply`.
    pub fn postpones_a_capture(&self, ply: usize) -> bool {
        let before = self.before(ply);
        self.get(ply + 2).is_some_and(|next| {
            next.is_capture()
                && self.stays(next.to, ply, ply + 2)
                && before.reach(next.from).contains(next.to)
                && before.wins_by(next.from, next.to)
        })
    }

    /// The position after our move at `ply` and a pass, and the move from `from` to `to` if it is legal there.
    #[doc(hidden)]
    pub fn after_a_pass(&self, ply: usize, from: Square, to: Square) -> Option<(Chess, Move)> {
        let position = self.position(ply + 1).clone().swap_turn().ok()?;
        let legal = Strike { from, to, gain: 0 }.legal_in(&position)?;
        Some((position, legal))
    }

    /// A mate in one that our move at `ply` threatens, by the man that moved or on a square that it covers.
    /// Mates on the squares `besides` are passed over.
    pub fn new_mate_threat(&self, ply: usize, besides: Bitboard) -> Option<Strike> {
        let (step, after) = (self.step(ply), self.after(ply));
        let covered = self.covered_after(ply);
        let mut checks =
            after.checking_moves(step.color).filter(|&(from, to)| from == step.to || covered.contains(to));
        let is_new = |from, to| from == step.to || !self.before(ply).is_mating(from, to);
        let (from, to) = checks
            .find(|&(from, to)| !besides.contains(to) && after.is_mating(from, to) && is_new(from, to))?;
        Some(Strike { from, to, gain: MATE })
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
        self.exchange(from, to) > 0 && self.keeps_king_safe(from, to)
    }

    /// The mates in one of `side`, and then its captures and promotions that win the exchange on their square.
    pub fn strikes(self, side: Color) -> impl Iterator<Item = (Square, Square)> {
        let mates = self.checking_moves(side).filter(move |&(from, to)| self.is_mating(from, to));
        mates.chain(self.captures(side).filter(move |&(from, to)| self.wins_by(from, to)))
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
