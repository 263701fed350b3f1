//! What a move does for a pawn that is on its way to queening.

use shakmaty::{Bitboard, Role, Square};
use tactica_replay::Step;

use crate::{Analysis, Pawn, value};

/// With no more pieces than this, each of them is needed against a passed pawn.
const FEW_PIECES: usize = 2;

/// How a move helps a pawn. The pawn's *road* is its square and those in front of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Service {
    /// It is the pawn's own move.
    Runs,
    /// It is taken by a man that could have stopped the pawn.
    DrawsOff(Role),
    /// It takes such a man.
    Removes(Role),
    /// It steps off the road.
    Clears,
    /// It comes between a piece and the road.
    CutsOff(Role),
    /// It covers a square of the road.
    Covers(Square),
    /// It attacks a piece that watches the road.
    Challenges(Role),
    /// A pawn advances beside it, or against a pawn that holds it back.
    Flanks,
    /// It checks, and the pawn moves next.
    GainsTime,
}

impl Analysis<'_> {
    /// What our move at `ply` does for a `pawn` of ours, which stands as it does after that move.
    pub fn service(&self, ply: usize, pawn: Pawn) -> Option<Service> {
        let (step, before, after) = (self.step(ply), self.before(ply), self.after(ply));
        let (road, pieces) = (pawn.way().with(pawn.square), after.pieces(self.them()));
        let could_stop = |square: Square| {
            let pieces = before.pieces(self.them());
            before.attacks_from(square).with(square).intersects(road)
                || before.pawns().contains(square) && pawn.span().contains(square)
                || pieces.contains(square) && pieces.count() <= FEW_PIECES
        };
        let newly_covered = self.covered_after(ply) & !before.attacks_from(step.from);
        let is_cut_off =
            |square| (before.attacks_from(square) & !after.attacks_from(square)).intersects(road);
        let watches = |square| after.attacks_from(square).with(square).intersects(road);
        let leaves_the_square = |reply: &Step| {
            reply.role == Role::King
                && !pawn.outruns(reply.from)
                && pawn.steps() < reply.to.distance(pawn.goal())
        };
        let taker = self
            .get(ply + 1)
            .filter(|reply| self.is_taken(ply) && (could_stop(reply.from) || leaves_the_square(reply)));
        let victim = step.captured.filter(|_| could_stop(step.to));

        if step.to == pawn.square {
            Some(Service::Runs)
        } else if let Some(taker) = taker.filter(|_| victim.map(value) != Some(value(step.role))) {
            Some(Service::DrawsOff(taker.role))
        } else if let Some(victim) = victim {
            Some(Service::Removes(victim))
        } else if road.contains(step.from) {
            Some(Service::Clears)
        } else if let Some(piece) = after.men(pieces).find(|piece| is_cut_off(piece.square)) {
            Some(Service::CutsOff(piece.role))
        } else if let Some(covered) = after_the_pawn(pawn, newly_covered & road) {
            Some(Service::Covers(covered))
        } else if let Some(piece) = after.men(pieces & newly_covered).find(|piece| watches(piece.square)) {
            Some(Service::Challenges(piece.role))
        } else if step.role == Role::Pawn && step.to.file().distance(pawn.square.file()) <= 1 {
            Some(Service::Flanks)
        } else if step.is_check() && self.get(ply + 2).is_some_and(|next| next.from == pawn.square) {
            Some(Service::GainsTime)
        } else {
            None
        }
    }
}

/// Of some `squares` of a pawn's road, the first that it will step on, or else its own.
fn after_the_pawn(pawn: Pawn, squares: Bitboard) -> Option<Square> {
    tactica_board::seen_by(pawn.side, squares.without(pawn.square)).next().or(squares.first())
}
