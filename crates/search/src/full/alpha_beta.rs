//! The principal variation search, and what it prunes, reduces and extends.

use fearless_simd::dispatch;
use shakmaty::Position;
use smallvec::SmallVec;
use tactica_board::{Scene, value};

use super::Searcher;
use super::history::MOST_MERIT;
use super::picker::{Picker, checks_of};
use crate::tree::{Bound, Candidate, MATE, MAX_PLY, Node, is_mate};

/// The greatest depth at which a node or a move is pruned by its evaluation.
const SHALLOW: i32 = 6;
/// For each ply of depth, the centipawns by which a node must stand above beta to be cut off unsearched.
const REVERSE_FUTILITY: i32 = 135;
/// The same below alpha, for its quiet moves to be left out.
const FUTILITY: i32 = 150;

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
        let standing = if node.in_check { None } else { Some(self.evaluate(node)) };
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

        let remembered = known.and_then(|known| known.best);
        dispatch!(self.level, _ => self.try_moves(node, depth, (alpha, beta), remembered, is_improving))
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

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        depth: i32,
        (floor, beta): (i32, i32),
        remembered: Option<Candidate>,
        is_improving: bool,
    ) -> Option<i32> {
        let (scene, is_principal) = (Scene::of(node.position.board()), beta > floor + 1);
        let checks = checks_of(node);
        let mut picker = Picker::new();
        picker.add_all(node, &self.history, &checks, remembered);
        if picker.is_empty() {
            return Some(node.final_score());
        }
        let is_idle = |candidate: Candidate| candidate.spoils() == 0 && !checks.include(candidate.to_move());
        let standing = self.standing[node.ply];
        let (mut alpha, mut best_score, mut best, mut seen) = (floor, -MATE, None, 0);
        let mut failed = SmallVec::<[Candidate; 32]>::new();
        while let Some(candidate) = picker.next(node) {
            seen += 1;
            let (is_quiet, gives_check) = (candidate.spoils() == 0, checks.include(candidate.to_move()));
            let is_late = picker.is_past_the_likely();

            // 7. Pruning at shallow depth: of late moves, futile ones, and those that lose the static exchange.
            // While every move so far is mated, none may be passed over.
            if let Some(standing) = standing
                && is_late
                && depth <= SHALLOW
                && !is_mate(best_score)
            {
                let most = (8 + depth * depth) as usize / if is_improving { 1 } else { 2 };
                if is_idle(candidate) && (seen > most + 1 || standing + FUTILITY * (depth + 1) <= alpha) {
                    // The same goes for every later move of its kind.
                    if picker.has(|later| !is_idle(later)) {
                        continue;
                    }
                    break;
                }
                if !gives_check
                    && value(candidate.role()) - candidate.spoils() >= depth
                    && !candidate.to_move().is_castle()
                    && !scene.exchange_reaches(candidate.from(), candidate.to(), 1 - depth)
                {
                    continue;
                }
            }

            // 8. Late move reductions.
            let mut reduction = 0;
            if is_late && !node.in_check {
                reduction = late_move_reduction(depth, seen) + i32::from(!is_improving)
                    - i32::from(is_principal)
                    - i32::from(gives_check)
                    - if is_quiet { self.history.merits(node).of(candidate) * 2 / MOST_MERIT } else { 1 };
            }

            // 9. The search of the move.
            self.history.play(node, Some(candidate));
            let mut child = node.clone();
            child.play(candidate);
            let score = self.scout(&child, depth - 1, reduction, (alpha, beta), seen == 1)?;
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
        self.tree.table.put(node, depth, best_score, Bound::of(best_score, floor, beta), best.or(remembered));
        Some(best_score)
    }
}

/// The plies by which a late move is reduced. It grows with the logarithms of the depth and of the move's place.
pub(super) fn late_move_reduction(depth: i32, place: usize) -> i32 {
    // In quarters of a doubling, from integers alone.
    let log = |number: u32| (number.max(1).pow(4)).ilog2() as i32;
    (60 + log(depth as u32) * log(place.min(64) as u32)) / 80
}
