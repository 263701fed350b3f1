//! Offers that the line does not accept, and what would happen if it did.

use shakmaty::{Move, Position};
use tactica_replay::Line;

use crate::material::spoils;
use crate::scene::seen_by;
use crate::{Analysis, MATE, Scene, Strike};

/// A variation in which the opponent takes a man that we offered.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Sideline {
    /// The ply of the offer in the main line.
    pub ply: usize,
    /// The offer, its capture, and what follows.
    pub line: Line,
}

impl Analysis<'_> {
    /// Whether our move at `ply` puts a man where the reply takes it.
    #[inline]
    pub fn is_taken(&self, ply: usize) -> bool {
        self.get(ply + 1).is_some_and(|reply| reply.takes(self.step(ply)))
    }

    /// Whether our move at `ply` loses material in the exchange where it lands.
    pub fn is_sacrifice(&self, ply: usize) -> bool {
        let step = self.step(ply);
        self.before(ply).exchange(step.from, step.to) < 0
    }

    /// Each capture of a man that we offered which the line leaves unplayed, though it seems to win
    /// material: a line of the offer and that capture.
    pub fn unplayed_captures(&self) -> Vec<Sideline> {
        let mut sidelines = Vec::new();
        for ply in self.our_plies().filter(|&ply| !self.mates_at(ply) && !self.is_taken(ply)) {
            let (offer, after) = (self.step(ply), self.after(ply));
            // Where the line stops at a capture that wins even if it is answered, nothing was offered.
            let least_win = if ply + 1 == self.len() { spoils(offer.played).max(1) } else { 1 };
            for from in seen_by(self.them(), after.attackers(offer.to, self.them())) {
                if after.exchange(from, offer.to) >= least_win {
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

    /// The [unplayed captures](Analysis::unplayed_captures) that lose at once, each with its refutation.
    pub fn sidelines(&self) -> &[Sideline] {
        self.sidelines.get_or_init(|| {
            let mut sidelines = self.unplayed_captures();
            sidelines.retain_mut(|sideline| refute(&mut sideline.line).is_some());
            sidelines
        })
    }

    /// Replaces the [sidelines](Analysis::sidelines) with ones that a deeper search has refuted.
    #[must_use]
    pub fn with_sidelines(mut self, sidelines: Vec<Sideline>) -> Self {
        self.sidelines = sidelines.into();
        self
    }
}

/// Adds the one move that mates, or wins back more than the offer cost.
fn refute(line: &mut Line) -> Option<()> {
    let cost = spoils(line.step(1).played) - spoils(line.step(0).played);
    if line.end().is_stalemate() {
        return Some(());
    }
    // Where taking back would leave us ahead anyway, only a mate says something new.
    let cost = if cost < 0 { MATE - 1 } else { cost };
    let strike =
        Scene::of(line.end().board()).best_strike(line.solver()).filter(|strike| strike.gain > cost)?;
    line.push(strike.legal_in(line.end())?).ok()
}
