//! Offers that the line does not accept, and what would happen if it did.

use shakmaty::{Move, Role};
use tactica_replay::{Line, Step};

use crate::scene::seen_by;
use crate::values::spoils;
use crate::{Analysis, Sideline, Strike, value};

impl Analysis<'_> {
    /// Whether our move at `ply` puts a man where the reply takes it.
    #[inline]
    pub fn is_taken(&self, ply: usize) -> bool {
        self.get(ply + 1).is_some_and(|reply| reply.takes(self.step(ply)))
    }

    /// Whether the reply to our move at `ply` takes the man that moved, or a piece that a quiet move left to it.
    /// A man that sells itself because we attack it takes no offer.
    pub fn is_offer_taken(&self, ply: usize) -> bool {
        let takes_a_piece = |reply: &Step| {
            reply.captured.is_some_and(|role| role != Role::Pawn)
                && !self.attacked_after(ply).contains(reply.from)
        };
        self.is_taken(ply) || (!self.step(ply).is_capture() && self.get(ply + 1).is_some_and(takes_a_piece))
    }

    /// Whether our move at `ply` loses material in the exchange where it lands.
    pub fn is_sacrifice(&self, ply: usize) -> bool {
        let step = self.step(ply);
        self.before(ply).exchange(step.from, step.to) < 0
    }

    /// Each capture of a man that we offered which the line leaves unplayed, though it seems to win
    /// material: a line of the offer and that capture. Where the line does take, the captures by cheaper men.
    pub fn unplayed_captures(&self) -> Vec<Sideline> {
        let mut sidelines = Vec::new();
        for ply in self.our_plies().filter(|&ply| !self.mates_at(ply)) {
            let (offer, after) = (self.step(ply), self.after(ply));
            // Where the line stops at a capture that wins even if it is answered, nothing was offered.
            let least_win = if ply + 1 == self.len() { spoils(offer.played).max(1) } else { 1 };
            for from in seen_by(self.them(), after.attackers(offer.to, self.them())) {
                let is_cheaper = || after.role_at(from).map(value) < Some(value(self.step(ply + 1).role));
                if (!self.is_taken(ply) || is_cheaper()) && after.exchange(from, offer.to) >= least_win {
                    let capture = Strike { from, to: offer.to, gain: 0 }.legal_in(self.position(ply + 1));
                    sidelines.extend(capture.and_then(|capture| self.sideline(ply, capture)));
                }
            }
        }
        sidelines
    }

    fn sideline(&self, ply: usize, capture: Move) -> Option<Sideline> {
        let mut line = Line::new(self.position(ply).clone());
        line.push(self.step(ply).played).and_then(|()| line.push(capture)).ok()?;
        Some(Sideline { ply, line })
    }
}
