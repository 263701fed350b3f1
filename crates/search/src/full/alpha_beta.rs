//! The principal variation search, and what it prunes, reduces and extends.

use fearless_simd::dispatch;
use shakmaty::Position;
use smallvec::SmallVec;
use tactica_board::Scene;

use super::Searcher;
use super::history::MOST_MERIT;
use super::picker::{Picker, Wanted, loses};
use crate::tree::{Bound, Candidate, MATE, MAX_PLY, Node, is_mate};

/// The greatest depth at which a node or a move is pruned by its evaluation.
const SHALLOW: i32 = 6;
/// For each ply of depth, the centipawns by which a node must stand above beta to be cut off unsearched.
const REVERSE_FUTILITY: i32 = 135;
/// The same below alpha, for its quiet moves to be left out.
const FUTILITY: i32 = 150;
/// The least depth at which the table's move may be singular.
const SINGULAR_DEPTH: i32 = 4;
/// The centipawns by which its rivals must fall short of it, with five more for each ply of depth.
const SINGULAR_MARGIN: i32 = 40;

/// What is done with the table's move.
#[derive(Clone, Copy, PartialEq)]
enum Remembered {
    First(Option<Candidate>),
    /// It comes first, and is searched a ply deeper.
    Singular(Candidate),
    /// Only its rivals are searched.
    LeftOut(Candidate),
}

impl Searcher {
    /// The score of the move that leads to `child`. Any but the first is only asked to beat alpha, and at a
    /// depth less by `reduction`; one that does gets the full search.
    pub(super) fn scout(
        &mut self,
        child: &Node,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Option<i32> {
        if !is_first {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut score = -self.alpha_beta(child, reduced, -alpha - 1, -alpha)?;
            if score > alpha && reduced < depth {
                score = -self.alpha_beta(child, depth, -alpha - 1, -alpha)?;
            }
            if score <= alpha || beta == alpha + 1 {
                return Some(score);
            }
        }
        Some(-self.alpha_beta(child, depth, -beta, -alpha)?)
    }

    fn alpha_beta(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        // 1. Check extension, and quiescence at the leaves.
        let depth = depth.max(0) + i32::from(node.in_check && node.ply < self.horizon);
        if depth == 0 || node.ply >= MAX_PLY - 1 {
            return self.quiesce(node, alpha, beta);
        }
        self.tree.visit(node)?;

        // 2. Draws, and mate distance pruning.
        if self.tree.is_drawn(node) {
            return Some(0);
        }
        if alpha >= MATE - node.ply as i32 - 1 {
            return Some(alpha);
        }

        // 3. The transposition table. The principal variation is read off the tree, so it must not be cut short.
        let is_principal = beta > alpha + 1;
        let known = self.tree.table.get(node);
        if !is_principal && let Some(score) = known.and_then(|known| known.decides(depth, alpha, beta)) {
            return Some(score);
        }

        // 4. The static evaluation, and whether it has improved since this side last moved.
        let standing = if node.in_check { None } else { Some(self.evaluator.evaluate(node)) };
        self.standing[node.ply] = standing;
        let is_improving = node.ply < 2 || standing > self.standing[node.ply - 2];

        if let Some(standing) = standing
            && !is_principal
            && !is_mate(beta)
        {
            let estimate = known.map_or(standing, |known| known.corrects(standing));
            // 5. Reverse futility pruning, unless a mate in one is threatened.
            let faces_mate = || Scene::of(node.position.board()).can_mate(!node.position.turn());
            if depth <= SHALLOW
                && estimate - REVERSE_FUTILITY * (depth - i32::from(is_improving)) - 20 >= beta
                && !faces_mate()
            {
                return Some((estimate + beta) / 2);
            }
            // 6. Null move pruning.
            if depth >= 3 && estimate >= beta && self.passes(node, depth, beta)? {
                return Some(beta);
            }
        }

        // 7. Singular extension, of a table's move that has no rival in a search of half the depth.
        let best = known.and_then(|known| known.best);
        let mut remembered = Remembered::First(best);
        if depth >= SINGULAR_DEPTH
            && node.ply < self.horizon
            && let Some(best) = best
            && let Some(at_least) = known.and_then(|known| known.decides(depth - 3, -MATE, -MATE))
            && !is_mate(at_least)
        {
            let bar = at_least - SINGULAR_MARGIN - 5 * depth;
            if self.branch(node, (depth - 1) / 2, (bar - 1, bar), Remembered::LeftOut(best), true)? < bar {
                remembered = Remembered::Singular(best);
            }
        }

        self.branch(node, depth, (alpha, beta), remembered, is_improving)
    }

    /// Whether the side to move would reach beta even if it passed. With only pawns to move that shows nothing.
    fn passes(&mut self, node: &Node, depth: i32, beta: i32) -> Option<bool> {
        let has_pieces = Scene::of(node.position.board()).pieces(node.position.turn()).any();
        if !has_pieces || self.history.follows_a_pass(node) {
            return Some(false);
        }
        let Some(passed) = node.passed() else { return Some(false) };
        self.history.play(node, None);
        Some(-self.alpha_beta(&passed, depth - 3 - depth / 4, -beta, 1 - beta)? >= beta)
    }

    /// The move loop, as it is compiled for this processor.
    fn branch(
        &mut self,
        node: &Node,
        depth: i32,
        window: (i32, i32),
        remembered: Remembered,
        is_improving: bool,
    ) -> Option<i32> {
        dispatch!(self.level, _ => self.try_moves(node, depth, window, remembered, is_improving))
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        depth: i32,
        (floor, beta): (i32, i32),
        remembered: Remembered,
        is_improving: bool,
    ) -> Option<i32> {
        let (standing, is_principal) = (self.standing[node.ply], beta > floor + 1);
        let most_moves = (8 + depth * depth) as usize / if is_improving { 1 } else { 2 };
        let (first, is_left_out) = match remembered {
            Remembered::First(first) => (first, false),
            Remembered::Singular(first) => (Some(first), false),
            Remembered::LeftOut(first) => (Some(first), true),
        };
        let (mut picker, mut failed) = (Picker::new(self.level, first), SmallVec::<[Candidate; 32]>::new());
        if is_left_out {
            picker.skip_remembered();
        }
        let (mut alpha, mut best_score, mut best, mut seen) = (floor, -MATE, None, 0);
        loop {
            // 8. Move count and futility pruning, of the late moves that neither take nor check.
            // While every move so far is mated, none may be passed over.
            let may_prune = depth <= SHALLOW && !node.in_check && !is_mate(best_score);
            let is_futile = standing.is_some_and(|standing| standing + FUTILITY * (depth + 1) <= alpha);
            let wanted =
                if may_prune && (seen > most_moves || is_futile) { Wanted::Forcing } else { Wanted::All };
            let Some(candidate) = picker.next(node, &self.history, wanted) else { break };
            seen += 1;
            let (is_quiet, is_late) = (candidate.spoils() == 0, picker.is_past_the_likely());
            let gives_check = is_late && picker.gives_check(candidate);

            // 9. Static exchange pruning.
            if may_prune && is_late && !gives_check && loses(node, candidate, depth) {
                continue;
            }

            // 10. Late move reductions.
            let mut reduction = 0;
            if is_late && !node.in_check && depth > 2 {
                reduction = late_move_reduction(depth, seen) + i32::from(!is_improving)
                    - i32::from(is_principal)
                    - i32::from(gives_check)
                    - if is_quiet { self.history.merits(node).of(candidate) * 2 / MOST_MERIT } else { 1 };
            }

            // 11. The search of the move.
            let rest = depth - 1 + i32::from(remembered == Remembered::Singular(candidate));
            self.history.play(node, Some(candidate));
            let mut child = node.clone();
            child.play(candidate);
            let score = self.scout(&child, rest, reduction, (alpha, beta), seen == 1)?;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(candidate));
                if alpha >= beta {
                    if is_quiet {
                        self.history.reward(node, candidate, &failed, depth);
                    }
                    break;
                }
                self.tree.adopt(node, candidate);
            }
            if is_quiet {
                failed.push(candidate);
            }
        }
        if is_left_out {
            return Some(best_score);
        }
        if seen == 0 {
            return Some(node.final_score());
        }
        self.tree.table.put(node, depth, best_score, Bound::of(best_score, floor, beta), best.or(first));
        Some(best_score)
    }
}

/// The plies by which a late move is reduced. It grows with the logarithms of the depth and of the move's place.
pub(super) fn late_move_reduction(depth: i32, place: usize) -> i32 {
    // In quarters of a doubling, from integers alone.
    let log = |number: u32| (number.max(1).pow(4)).ilog2() as i32;
    (60 + log(depth as u32) * log(place.min(64) as u32)) / 80
}
