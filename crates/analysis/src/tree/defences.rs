//! The replies that the line leaves out, and how we beat them.

use std::cmp::Reverse;

use shakmaty::{Move, Position, Role, Square};
use tactica_board::position::passed;
use tactica_replay::Line;
use tactica_search::{Kept, best_lines};

use super::{Branch, Kind, NODES, is_a_short_mate};
use crate::{Analysis, Gain, Score, Standing, WORTHWHILE, spoils};

/// A reply is natural if a player who did not have the line's would choose it so often.
const NATURAL: f64 = 0.25;
/// With these winning chances, about a pawn and a half, we have beaten a defence.
const BEATEN: f64 = 0.25;
/// The nodes with which the safe squares of an attacked piece are compared.
const GLANCE: u32 = 120;
/// A reader follows a side line for three moves a side.
const MOST_PLIES: usize = 6;

impl Analysis<'_> {
    /// Their captures at `ply` that the line leaves out, and that a player would ask about: those of the man that has just
    /// moved, and those of a piece that seem to cost nothing. The most natural comes first.
    pub fn natural_captures(&self, ply: usize) -> Vec<Move> {
        let (ours, board) = (self.step(ply - 1), self.before(ply));
        let seems_to_win =
            |capture: &Move| capture.from().map_or(0, |from| board.exchange(from, capture.to()));
        let is_natural = |capture: &Move| match capture.to() == ours.to {
            true => seems_to_win(capture) >= 0 || self.is_taken(ply - 1) || ours.is_check(),
            false => capture.capture() != Some(Role::Pawn) && seems_to_win(capture) >= 0,
        };
        let mut captures = self.position(ply).capture_moves();
        captures.retain(|capture| self.is_another_reply(ply, *capture) && is_natural(capture));
        captures.sort_by_key(|capture| {
            (capture.to() != ours.to, Reverse(seems_to_win(capture)), self.order_of(*capture))
        });
        captures.to_vec()
    }

    /// The replies at `ply` that a player would choose among, but for the line's. The likeliest comes first.
    pub fn other_replies(&self, ply: usize) -> Vec<Move> {
        let replies = self.appealing_moves(ply, self.get(ply).map(|step| step.played));
        let natural =
            replies.into_iter().enumerate().filter(|&(rank, (_, chance))| rank == 0 || chance >= NATURAL);
        natural.map(|(_, (reply, _))| reply).filter(|&reply| self.is_another_reply(ply, reply)).collect()
    }

    /// The reply at `ply` that would seem to save what the line's own reply lets go: a safe move of the piece that is lost, or
    /// a step of the king in place of a block that is simply taken. Of several, the one that looks best at a glance.
    pub fn saving_reply(&self, ply: usize) -> Option<Move> {
        let (reply, board) = (self.get(ply)?, self.before(ply));
        let is_new = |&piece: &Square| board.loss_on(piece) > 0 && self.before(ply - 1).loss_on(piece) == 0;
        let is_sold =
            self.is_taken(ply) && reply.role != Role::Pawn && self.swing(ply, ply + 2) >= WORTHWHILE;
        let lost = self.doomed(ply - 1) & board.pieces(self.them());
        let lost = lost.into_iter().chain(if is_sold { Some(reply.from) } else { None }).find(is_new);
        if self.swing(ply, self.len()) < WORTHWHILE {
            return None;
        }
        let saves = |other: &Move| {
            let is_the_one = if self.answers_check(ply) { is_sold } else { other.from() == lost };
            let is_safe =
                other.from().is_some_and(|from| other.is_castle() || board.exchange(from, other.to()) >= 0);
            is_the_one && is_safe && self.is_another_reply(ply, *other)
        };
        let at_a_glance = |&other: &Move| {
            let after = self.truncated(ply).continued([other]);
            (best_lines(&after, GLANCE, 1).first().map(|ours| ours.score.rank()), self.order_of(other))
        };
        self.position(ply).legal_moves().into_iter().filter(saves).min_by_key(at_a_glance)
    }

    fn is_another_reply(&self, ply: usize, reply: Move) -> bool {
        self.get(ply).is_none_or(|own| own.played != reply)
            && reply.promotion().is_none_or(|new| new == Role::Queen)
    }

    /// How we win if they play `reply` at `ply`, which may be the end of the line. `None` if that is not found. It goes on to
    /// a mate or a worthwhile gain, and where neither is near it stops at our answer. Each move of ours has its own search.
    pub fn beaten_defence(&self, ply: usize, reply: Move) -> Option<Branch> {
        self.beaten_with(NODES, ply, reply)
    }

    /// The same for a defence that the reader is sure to ask about. It gets a deeper search where the first shows no gain.
    pub fn beaten_in_full(&self, ply: usize, reply: Move) -> Option<Branch> {
        let first = self.beaten_with(NODES, ply, reply);
        if first.as_ref().is_some_and(|beaten| beaten.gain().is_worthwhile()) {
            return first;
        }
        self.beaten_with(6 * NODES, ply, reply).or(first)
    }

    /// How we win against their best move, where the line ends with one of ours.
    pub fn beaten_best_defence(&self) -> Option<Branch> {
        let best = *self.look(self, 5 * NODES).moves.first().filter(|_| self.len() % 2 == 1)?;
        self.beaten_with(NODES, self.len(), best)
    }

    fn beaten_with(&self, nodes: u32, ply: usize, reply: Move) -> Option<Branch> {
        let mut played = self.truncated(ply);
        played.push(reply).ok()?;
        let mut answered = None;
        loop {
            // The answer to a critical defence is often as hard to see as the line's first move.
            let mut best = self.look(&played, nodes);
            if best.score.chances() < BEATEN && answered.is_none() {
                best = self.look(&played, 6 * NODES);
            }
            if best.score.chances() < BEATEN || best.moves.is_empty() {
                return answered;
            }
            let branch = |line: &Line, gain| {
                Some(Branch::new(Kind::Defence, ply, line, ply, gain).scoring(best.score))
            };
            let whole = played.clone().continued(best.moves.iter().copied());
            if matches!(best.score, Score::Mates(_)) && is_a_short_mate(&played, &best) {
                return branch(&whole, Gain::MATE);
            }
            let answer = played.len();
            answered = answered.or_else(|| branch(&whole.truncated(answer + 1), Gain::NOTHING));
            let mut ours = (answer..whole.len().min(ply + MOST_PLIES)).step_by(2);
            match ours.find_map(|payoff| Some((payoff, self.collected(&whole, ply - 1, payoff)?))) {
                Some((payoff, gain)) if payoff == answer => {
                    return branch(&whole.truncated(answer + 1), gain);
                }
                // A defender who throws a man away to put the end off shows nothing.
                Some(_)
                    if self.variation(&whole).is_sacrifice(answer + 1)
                        && whole.step(answer + 1).is_check() =>
                {
                    return answered;
                }
                Some(_) => played = whole.truncated(answer + 2),
                None => return answered,
            }
        }
    }

    /// What our move at `ply` threatens within three moves, by the search at full strength: a mate or a worthwhile gain
    /// that may begin quietly.
    pub fn deep_threat(&self, ply: usize) -> Option<Branch> {
        let start = Line::new(passed(self.position(ply + 1))?);
        let best = self.look(&start, 2 * NODES);
        let whole = start.continued(best.moves.iter().copied().take(MOST_PLIES - 1));
        if whole.ends_in_mate() && best.score.rank() > 0 {
            return Some(Branch::new(Kind::Threat, ply + 2, &whole, 0, Gain::MATE));
        }
        let (payoff, gain) = (0..whole.len())
            .step_by(2)
            .find_map(|payoff| Some((payoff, self.collected(&whole, 0, payoff)?)))?;
        let shown = whole.truncated(payoff + 1);
        let is_won = |score: Score| score.standing() == Standing::Won;
        if is_won(best.score) && is_won(self.look(&shown, NODES).score) {
            Some(Branch::new(Kind::Threat, ply + 2, &shown, 0, gain))
        } else {
            None
        }
    }

    /// What our move at `payoff` of a variation collects, if that is worthwhile both since the line began and since `last`,
    /// our last move in it.
    fn collected(&self, variation: &Line, last: usize, payoff: usize) -> Option<Gain> {
        if spoils(variation.step(payoff).played) == 0 {
            return None;
        }
        let since = |first| self.judge().gain(variation, first, payoff, Kept::ThroughTheExchange);
        let gain = since(last).min(since(0));
        if gain.is_worthwhile() && !gain.is_mate() { Some(gain) } else { None }
    }
}
