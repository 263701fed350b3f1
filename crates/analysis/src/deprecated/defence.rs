//! Proof on the board: whether a threat wins, where the line does not play it out.

use shakmaty::{Bitboard, Chess, Color, Move, Position};

use crate::scene::{facing, seen_by};
use crate::values::spoils;
use crate::{Analysis, Scene, Strike};

/// The exchange, a rook for a minor piece, is the least that a tactic is played for.
const WORTHWHILE: i32 = 2;

/// The best that a side can do against a threat that it cannot meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated(note = "ask the judge: `Judge::sequel`")]
pub struct Defence {
    /// The reply that loses least.
    pub reply: Move,
    /// The attacker's answer to it.
    pub strike: Move,
    /// What the attacker has won after both, in pawns, or [`MATE`](crate::MATE).
    pub gain: i32,
}

impl Defence {
    /// Whether the strike takes one of the men that stood on `squares`, there or where it ran to.
    pub fn loses_one_of(&self, squares: Bitboard) -> bool {
        let victim =
            if self.strike.to() == self.reply.to() { self.reply.from() } else { Some(self.strike.to()) };
        self.strike.is_capture() && victim.is_some_and(|victim| squares.contains(victim))
    }

    /// Tries every reply in `position`. If each loses something worthwhile to one more move, gives the
    /// reply that loses least.
    ///
    /// A check by a man that is not among the `targets` is passed over: it only puts the loss off.
    fn against(position: &Chess, targets: Bitboard) -> Option<Defence> {
        let (attacker, scene) = (!position.turn(), Scene::of(position.board()));
        let replies = position.legal_moves();
        // Moving a target is what most often holds, and is the reply that shows the point.
        let moves_target = |reply: &&Move| reply.from().is_some_and(|from| targets.contains(from));
        let others = replies.iter().filter(|reply| !moves_target(reply));
        let merit = |(reply, strike): (Move, Strike)| {
            (
                strike.gain,
                !moves_target(&&reply),
                reply.from().map(|from| facing(attacker, from)),
                facing(attacker, reply.to()),
            )
        };
        let mut best: Option<(Move, Strike)> = None;
        for reply in replies.iter().filter(moves_target).chain(others) {
            let board = match *reply {
                Move::Normal { from, to, promotion: None, .. } => scene.with_move(from, to),
                special => position.clone().play(special).ok()?.board().clone(),
            };
            let after = Scene::of(&board);
            let cost = spoils(*reply);
            let enough = |strike: &Strike| strike.gain - cost >= WORTHWHILE;
            let hunted = if moves_target(&reply) { targets.with(reply.to()) } else { targets };
            let on_target = best_threat(after, hunted, attacker);
            let elsewhere =
                || after.best_capture(attacker).filter(enough).or_else(|| after.mating_strike(attacker));
            match on_target
                .filter(enough)
                .or_else(elsewhere)
                .map(|strike| Strike { gain: strike.gain - cost, ..strike })
            {
                Some(strike) if best.is_none_or(|best| merit((*reply, strike)) < merit(best)) => {
                    best = Some((*reply, strike))
                }
                Some(_) => {}
                None if !moves_target(&reply)
                    && cost == 0
                    && after.checkers_of(attacker).any()
                    && !after.is_mated(attacker) => {}
                None => return None,
            }
        }
        let (reply, strike) = best?;
        Some(Defence {
            reply,
            strike: strike.legal_in(&position.clone().play(reply).ok()?)?,
            gain: strike.gain,
        })
    }
}

impl Analysis<'_> {
    /// If our move at `ply` wins more than a pawn whatever the reply: the reply that loses least.
    /// `targets` are the men under threat.
    #[deprecated(note = "ask the judge: `Judge::sequel`")]
    pub fn best_defence(&self, ply: usize, targets: Bitboard) -> Option<Defence> {
        Defence::against(self.position(ply + 1), targets)
    }

    /// A capture of one of the `targets` that would win more than a pawn after the reply to our move at
    /// `ply`, where the line has something better.
    #[deprecated(note = "the line is best play, so another move is seldom as good")]
    pub fn unplayed_win(&self, ply: usize, targets: Bitboard) -> Option<Defence> {
        let (reply, after) = (self.get(ply + 1)?.played, self.after(ply + 1));
        let strike = best_threat(after, targets, self.us())?;
        let gain = strike.gain + self.swing(ply + 1, ply + 1);
        (gain >= WORTHWHILE).then_some(())?;
        Some(Defence { reply, strike: strike.legal_in(self.position(ply + 2))?, gain })
    }
}

/// The capture that wins most among the enemy men on `targets`, the king aside.
fn best_threat(scene: Scene, targets: Bitboard, attacker: Color) -> Option<Strike> {
    seen_by(attacker, targets & scene.by_color(!attacker) & !scene.kings())
        .filter_map(|target| scene.threat_on(target, attacker))
        .max_by_key(|strike| strike.gain)
}
