//! What a side threatens.

use shakmaty::{Bitboard, Chess, Move, Square};
use tactica_replay::Line;

use crate::{Analysis, MATE, Strike, Unmasked};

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
            || after.can_mate(step.color)
    }

    /// Whether a move from `from` to `to`, after ours at `ply`, is new: the same man could not have gained by going
    /// there a move earlier.
    pub fn is_new_threat(&self, ply: usize, from: Square, to: Square) -> bool {
        let (step, before) = (self.step(ply), self.before(ply));
        let origin = if from == step.to { step.from } else { from };
        !(before.reach(origin).contains(to) && before.worth(origin, to) > 0)
    }

    /// The pieces that the man which moves at `ply` threatens to win, but for those that its other `threat` takes.
    pub fn pieces_hit_beside(&self, ply: usize, threat: &Line) -> Bitboard {
        let after = self.after(ply);
        let taken: Bitboard = threat.steps().step_by(2).map(|step| step.to).collect();
        after.threatened_by(self.step(ply).to) & !after.pawns() & !taken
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
    pub fn after_a_pass(&self, ply: usize, from: Square, to: Square) -> Option<(Chess, Move)> {
        let position = self.judge().after_a_pass(self.position(ply + 1))?;
        let legal = Strike { from, to, gain: 0 }.legal_in(&position)?;
        Some((position, legal))
    }

    /// A mate in one that our move at `ply` threatens, by the man that moved or on a square that it covers.
    /// Mates on the squares `besides` are passed over.
    pub fn new_mate_threat(&self, ply: usize, besides: Bitboard) -> Option<Strike> {
        let (step, after) = (self.step(ply), self.after(ply));
        let covered = self.covered_after(ply);
        let mut mates =
            after.mating_moves(step.color).filter(|&(from, to)| from == step.to || covered.contains(to));
        let is_new = |from, to| from == step.to || !self.before(ply).is_mating(from, to);
        let (from, to) = mates.find(|&(from, to)| !besides.contains(to) && is_new(from, to))?;
        Some(Strike { from, to, gain: MATE })
    }
}
