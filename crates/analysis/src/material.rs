//! What men are worth, and what a stretch of a line wins.

use shakmaty::Role;
use tactica_replay::Step;

use crate::Analysis;

/// What a checkmate gains, in pawns: more than all the men together.
pub const MATE: i32 = 1000;

/// A man's worth in pawns: 1, 3, 3, 5 and 9. The king is worth the game.
#[inline]
pub const fn value(role: Role) -> i32 {
    [0, 1, 3, 3, 5, 9, MATE][role as usize]
}

/// What a move takes and promotes to, in pawns.
#[inline]
pub(crate) fn spoils(step: &Step) -> i32 {
    step.captured.map_or(0, value) + step.promotion.map_or(0, |role| value(role) - value(Role::Pawn))
}

impl Analysis<'_> {
    /// How far the plies from `first` to `last` move the material balance our way, in pawns.
    pub fn swing(&self, first: usize, last: usize) -> i32 {
        let signed = |step: &Step| if step.color == self.us() { spoils(step) } else { -spoils(step) };
        (first..=last).filter_map(|ply| self.get(ply)).map(signed).sum()
    }

    /// What we have gained from `first` up to our move at `payoff`, once the exchange on that square is
    /// over. [`MATE`] if that move mates.
    pub fn gain(&self, first: usize, payoff: usize) -> i32 {
        if self.mates_at(payoff) {
            return MATE;
        }
        self.swing(first, payoff) - self.after(payoff).loss_on(self.step(payoff).to)
    }
}
