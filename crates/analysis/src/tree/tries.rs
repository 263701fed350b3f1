//! The moves that tempt in place of ours, and what refutes them.

use shakmaty::{Move, Position, Role};
use tactica_board::position::after;
use tactica_replay::{Line, Step};
use tactica_search::{Budget, Kept};

use super::{Branch, Kind, NODES, is_a_short_mate};
use crate::{Analysis, Gain, MATE, Scene, Score, Variation, spoils};

/// A move tempts if a player in a hurry would choose it so often.
const TEMPTS: f64 = 0.2;
/// A check or a capture catches the eye, and needs less.
const TEMPTS_IF_FORCING: f64 = 0.05;
/// By how much in winning chances a try must be seen to fall short. The line is taken as best play, and a small search sees
/// only a part of what it wins, so this is less than the margin.
const FALLS_SHORT: f64 = 0.16;
/// With these chances left, about two pawns, a try may still win and has not failed.
const STILL_WINS: f64 = 0.33;
/// A refutation that needs more plies than this to take something is shown by its first move.
const MOST_PLIES: usize = 5;

impl Analysis<'_> {
    /// The moves that a player in a hurry might choose in place of ours at `ply`, the most tempting first. A promotion to a queen
    /// in place of a lesser piece comes before them.
    pub fn tempting_moves(&self, ply: usize) -> Vec<Move> {
        let own = self.step(ply).played;
        let queen = match own {
            Move::Normal { role, from, capture, to, promotion: Some(_) } => {
                Some(Move::Normal { role, from, capture, to, promotion: Some(Role::Queen) })
            }
            _ => None,
        };
        let mut moves: Vec<_> = queen.into_iter().collect();
        let is_forcing = |choice| spoils(choice) > 0 || after(self.position(ply), choice).is_check();
        let tempts = |&(choice, chance): &(Move, f64)| {
            chance >= if is_forcing(choice) { TEMPTS_IF_FORCING } else { TEMPTS }
        };
        let tempting = self.appealing_moves(ply, None).into_iter().filter(tempts);
        moves.extend(tempting.map(|(choice, _)| choice).filter(|&choice| Some(choice) != queen));
        moves.retain(|&tempting| tempting != own);
        moves
    }

    /// The moves that look best if ours at `ply` is left out.
    pub fn next_best_moves(&self, ply: usize) -> Vec<Move> {
        self.appealing_moves(ply, Some(self.step(ply).played)).into_iter().map(|(choice, _)| choice).collect()
    }

    /// The later checks, captures and promotions of ours that could be played at `ply` already, in their order.
    pub fn payoffs_at_once(&self, ply: usize) -> Vec<Move> {
        let position = self.position(ply);
        let at_once = |later: &Step| {
            let is_it = |now: &Move| {
                (now.from(), now.to(), now.promotion()) == (Some(later.from), later.to, later.promotion)
            };
            let now = position.legal_moves().into_iter().find(is_it)?;
            // The same move is another idea where what it takes has yet to arrive.
            let is_same_idea =
                now.capture() == later.captured && (spoils(now) > 0 || after(position, now).is_check());
            if is_same_idea && now != self.step(ply).played { Some(now) } else { None }
        };
        self.follow_ups(ply).take(2).filter_map(|later| at_once(self.step(later))).collect()
    }

    /// Why `attempt` will not do in place of our move at `ply`. `None` unless it leaves clearly less than the line is
    /// [worth](Analysis::worth), and still does when we look again from the end of its refutation.
    pub fn refuted_try(&self, ply: usize, attempt: Move) -> Option<Branch> {
        let worth = self.worth().chances();
        let fails = |left: Score| left.chances() < STILL_WINS && worth - left.chances() >= FALLS_SHORT;
        let tried = self.branch(ply).continued([attempt]);
        if tried.is_empty() {
            return None;
        }
        // In an ending a move order may be refuted many moves on, and nodes are cheap there.
        let is_subtle = self.before(ply).pieces(self.them()).count() <= 1
            && self.before(ply).is_ending()
            && self.payoffs_at_once(ply).first() == Some(&attempt)
            || ply == 0 && Scene::of(tried.end().board()).is_pawn_ending();
        let (looks, last_look) =
            if is_subtle { ([10 * NODES, 30 * NODES], 10 * NODES) } else { ([NODES, 3 * NODES], NODES) };
        // Where the two looks disagree, the refutation was the wrong one, and a deeper search may find another.
        for nodes in looks {
            let best = self.look(&tried, nodes);
            if !fails(best.score) {
                return None;
            }
            let (shown, gain) = self.refutation(&tried, &best);
            // A refutation that takes nothing is one of many moves, and the wrong one unless a deeper search keeps it.
            if nodes == NODES
                && spoils(best.moves.first().copied().unwrap_or(attempt)) == 0
                && gain.pawns() == 0
            {
                continue;
            }
            let left = self.look(&shown, last_look).score;
            if fails(left) && !self.leads_back(ply, &shown) {
                // Of the two scores, the one that says less.
                let left = if left.chances().abs() < best.score.chances().abs() { left } else { best.score };
                return Some(Branch::new(Kind::Try, ply, &shown, 0, gain).scoring(left));
            }
        }
        None
    }

    /// `attempt` in place of our move at `ply`, if the cheap search of material finds that it comes out with `most` pawns or
    /// less. It has the reply that refutes it, or the whole of a mate in three.
    pub fn failed_try(&self, ply: usize, attempt: Move, most: i32) -> Option<Branch> {
        if !self.searches() {
            return None;
        }
        let tried = self.branch(ply).continued([attempt]);
        if self.judge().wins_at_least(tried.end(), self.us(), most + 1 - spoils(attempt)) == Some(true) {
            return None;
        }
        let outcome = self.judge().outcome(tried.end(), self.us(), Budget::Proof)?;
        let gain = Gain::of(attempt) + outcome.gain;
        if tried.is_empty() || outcome.moves.is_empty() || gain.pawns() > most {
            return None;
        }
        let shown = if gain.pawns() == -MATE && outcome.moves.len() <= MOST_PLIES { MOST_PLIES } else { 1 };
        Some(Branch::new(Kind::Try, ply, &tried.continued(outcome.moves.into_iter().take(shown)), 0, gain))
    }

    /// A line that ends with our move, continued by their `best` play as far as its point: a mate, the capture that leaves
    /// them ahead, or else their first move. With it comes what we have won since the line began.
    pub(super) fn refutation(&self, start: &Line, best: &Variation) -> (Line, Gain) {
        let whole = start.clone().continued(best.moves.iter().copied());
        if is_a_short_mate(start, best) {
            return (whole, -Gain::MATE);
        }
        let first = start.len();
        let is_forcing =
            |&ply: &usize| ply == first || whole.step(ply).is_check() || spoils(whole.step(ply).played) > 0;
        let theirs = (first..whole.len().min(first + MOST_PLIES)).step_by(2).take_while(is_forcing);
        let captures = theirs.filter(|&ply| spoils(whole.step(ply).played) > 0);
        let mut losses =
            captures.map(|ply| (ply, self.judge().gain(&whole, first - 1, ply, Kept::ThroughTheExchange)));
        match losses.find(|(_, theirs)| theirs.is_worthwhile() && !theirs.is_mate()) {
            Some((ply, theirs)) => (whole.truncated(ply + 1), -theirs),
            None => (whole.truncated(first + 1), Gain::NOTHING),
        }
    }

    /// Whether the move that was left out would lead from the end of a try back into the line.
    fn leads_back(&self, ply: usize, tried: &Line) -> bool {
        let caught_up = tried.clone().continued(self.steps().skip(ply).take(2).map(|step| step.played));
        ply + 4 <= self.len() && caught_up.end().board() == self.position(ply + 4).board()
    }
}
