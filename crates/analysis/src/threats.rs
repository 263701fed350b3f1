//! What a side threatens, and whether the other can meet it.

use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, Chess, Color, Move, Position, Rank, Role, Square};

use crate::scene::{facing, promotes, seen_by};
use crate::{Analysis, MATE, Scene, Unmasked, value};

/// The exchange, a rook for a minor piece, is the least that a tactic is played for.
const WORTHWHILE: i32 = 2;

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

/// The best that a side can do against a threat that it cannot meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defence {
    /// The reply that loses least.
    pub reply: Move,
    /// The attacker's answer to it.
    pub strike: Move,
    /// What the attacker has won after both, in pawns, or [`MATE`].
    pub gain: i32,
}

impl Defence {
    /// Whether the strike takes one of the men that stood on `squares`, there or where it ran to.
    pub fn loses_one_of(&self, squares: Bitboard) -> bool {
        let victim =
            if self.strike.to() == self.reply.to() { self.reply.from() } else { Some(self.strike.to()) };
        self.strike.is_capture() && victim.is_some_and(|victim| squares.contains(victim))
    }

    /// Tries every reply in `position`. If each loses at least `least` pawns to one more move, gives the
    /// reply that loses least.
    ///
    /// A check by a man that is not among the `targets` is passed over: it only puts the loss off.
    fn against(position: &Chess, targets: Bitboard, least: i32) -> Option<Defence> {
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
            let cost = reply.capture().map_or(0, value) + reply.promotion().map_or(0, |role| value(role) - 1);
            let enough = |strike: &Strike| strike.gain - cost >= least;
            let hunted = (if moves_target(&reply) { targets.with(reply.to()) } else { targets })
                & after.by_color(!attacker)
                & !after.kings();
            let on_target = seen_by(attacker, hunted)
                .filter_map(|target| after.threat_on(target, attacker))
                .max_by_key(|strike| strike.gain);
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
    /// A capture of one of the `targets` that would win more than a pawn after the reply to our move at
    /// `ply`, where the line has something better.
    pub fn unplayed_win(&self, ply: usize, targets: Bitboard) -> Option<Defence> {
        let (reply, after) = (self.get(ply + 1)?.played, self.after(ply + 1));
        let standing = targets & after.by_color(self.them()) & !after.kings();
        let strike = seen_by(self.us(), standing)
            .filter_map(|target| after.threat_on(target, self.us()))
            .max_by_key(|strike| strike.gain)?;
        let gain = strike.gain + self.swing(ply + 1, ply + 1);
        (gain >= WORTHWHILE).then_some(())?;
        Some(Defence { reply, strike: strike.legal_in(self.position(ply + 2))?, gain })
    }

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

    /// A mate in one that our move at `ply` threatens, by the man that moved or on a square that it covers.
    pub fn new_mate_threat(&self, ply: usize) -> Option<Strike> {
        let (step, after) = (self.step(ply), self.after(ply));
        let covered = after.attacks_from(step.to);
        let mut checks =
            after.checking_moves(step.color).filter(|&(from, to)| from == step.to || covered.contains(to));
        let is_new = |from, to| from == step.to || !self.before(ply).is_mating(from, to);
        let (from, to) = checks.find(|&(from, to)| after.is_mating(from, to) && is_new(from, to))?;
        Some(Strike { from, to, gain: MATE })
    }

    /// Whether the line stops at our move at `ply` with its point still to come. A last move that collects
    /// a piece is the point, and what else it happens to attack is not.
    #[inline]
    pub fn is_open_ended(&self, ply: usize) -> bool {
        let collects = || {
            ply > 0
                && self.step(ply).captured.is_some_and(|role| role != Role::Pawn)
                && self.swing(0, ply) > 0
        };
        self.is_our_last(ply) && !self.mates_at(ply) && !collects()
    }

    /// If our move at `ply` wins more than a pawn whatever the reply: the reply that loses least.
    /// `targets` are the men under threat.
    pub fn best_defence(&self, ply: usize, targets: Bitboard) -> Option<Defence> {
        Defence::against(self.position(ply + 1), targets, WORTHWHILE)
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

    /// The capture or promotion with which `side` would win most, if any wins.
    pub fn best_capture(self, side: Color) -> Option<Strike> {
        let prey = self.by_color(!side) & !self.kings();
        let runners = self.by_piece(side.pawn()) & side.relative_rank(Rank::Seventh);
        self.best_of(seen_by(side, self.by_color(side)).flat_map(|from| {
            let squares = if runners.contains(from) {
                self.reach(from) & !self.kings()
            } else {
                self.attacks_from(from) & prey
            };
            seen_by(side, squares).map(move |to| (from, to))
        }))
    }

    /// A mate in one for `side`, else its [best capture](Scene::best_capture).
    pub fn best_strike(self, side: Color) -> Option<Strike> {
        self.mating_strike(side).or_else(|| self.best_capture(side))
    }

    fn mating_strike(self, side: Color) -> Option<Strike> {
        self.mating_move(side).map(|(from, to)| Strike { from, to, gain: MATE })
    }

    fn best_of(self, moves: impl Iterator<Item = (Square, Square)>) -> Option<Strike> {
        moves.fold(None, |best: Option<Strike>, (from, to)| {
            let gain = self.exchange(from, to);
            let better = gain > best.map_or(0, |best| best.gain) && self.keeps_king_safe(from, to);
            if better { Some(Strike { from, to, gain }) } else { best }
        })
    }
}
