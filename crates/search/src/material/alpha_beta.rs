//! The full-width part of the tree.

use std::cell::LazyCell;

use fearless_simd::dispatch;
use shakmaty::{Bitboard, Position};
use tactica_board::{Checks, Scene};

use super::Searcher;
use super::ordering::{self, Picker, Stage, has_a_runner};
use crate::PAWN;
use crate::tree::{Bound, Candidate, MATE, Node, is_mate, moves};

/// What an idle move can gain with one or two plies to go. Further below alpha than that, it is not tried.
const FUTILITY: [i32; 3] = [0, 3 * PAWN / 2, 7 * PAWN / 2];

/// The same where only men count, and so an idle last move gains nothing.
const FUTILITY_BY_THE_COUNT: [i32; 3] = [0, 0, FUTILITY[2]];

/// What a pass shows.
enum Pass {
    /// The side to move is doing so well that it need not move at all.
    Suffices,
    /// It would be mated.
    IsMated,
    Fails,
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
            let mut score = -self.alpha_beta(child, depth - reduction, -alpha - 1, -alpha, true)?;
            if score > alpha && reduction > 0 {
                score = -self.alpha_beta(child, depth, -alpha - 1, -alpha, true)?;
            }
            if score <= alpha || beta == alpha + 1 {
                return Some(score);
            }
        }
        Some(-self.alpha_beta(child, depth, -beta, -alpha, true)?)
    }

    pub(super) fn alpha_beta(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: i32,
        beta: i32,
        may_pass: bool,
    ) -> Option<i32> {
        if self.tree.is_drawn(node) {
            return self.tree.visit(node).map(|()| 0);
        }
        let mut depth = depth.max(0) + i32::from(node.in_check);
        if depth == 0 || node.ply >= self.horizon {
            return self.quiesce(node, alpha, beta, 0);
        }
        self.tree.visit(node)?;
        // The principal line is read off the tree, so the table must not cut it short.
        let is_principal = beta > alpha + 1;
        let known = self.tree.table.get(node);
        if let Some(score) =
            known.and_then(|known| known.decides(depth, alpha, beta)).filter(|_| !is_principal)
        {
            return Some(score);
        }
        if alpha >= MATE - node.ply as i32 - 1 {
            return Some(alpha);
        }
        let standing = if node.in_check { -MATE } else { self.evaluate(node, (alpha, beta)) };
        let mut is_threatened = node.in_check;
        if may_pass && !is_principal && standing >= beta {
            match self.pass(node, depth, beta)? {
                Pass::Suffices => return Some(beta),
                Pass::IsMated => (is_threatened, depth) = (true, depth + i32::from(depth <= 2)),
                Pass::Fails => {}
            }
        }
        let hope = if is_threatened { None } else { self.hope(standing, depth) };
        let remembered = known.and_then(|known| known.best);
        self.try_moves(node, depth, (alpha, beta), remembered, hope, is_threatened)
    }

    /// The most that an idle move can come to, near enough to the leaves for futility pruning.
    pub(super) fn hope(&self, standing: i32, depth: i32) -> Option<i32> {
        let margins = if self.only_counts { FUTILITY_BY_THE_COUNT } else { FUTILITY };
        Some(standing + margins.get(depth as usize)?)
    }

    /// Searches each move. `hope` is the most that an idle one can come to, where that is known.
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        depth: i32,
        window: (i32, i32),
        remembered: Option<Candidate>,
        hope: Option<i32>,
        is_threatened: bool,
    ) -> Option<i32> {
        dispatch!(self.level, _ => self.move_loop(node, depth, window, remembered, hope, is_threatened))
    }

    #[inline(always)]
    fn move_loop(
        &mut self,
        node: &Node,
        depth: i32,
        (floor, beta): (i32, i32),
        remembered: Option<Candidate>,
        hope: Option<i32>,
        is_threatened: bool,
    ) -> Option<i32> {
        // The quiet moves are generated only if neither the remembered move nor a capture has cut off.
        let (position, mut picker) = (&node.position, Picker::default());
        let mut has_all = node.in_check || !moves::is_plain(position);
        if has_all {
            moves::legal(position, node.in_check, |candidate| picker.add(candidate));
        } else {
            moves::forcing(position, position.them(), &Checks::NONE, |capture| picker.add(capture));
        }
        let early = remembered.filter(|it| {
            !has_all && it.capture().is_none() && moves::is_plainly_legal(position, it.to_move())
        });
        early.into_iter().for_each(|quiet| picker.add(quiet));
        self.ordering.rank(&mut picker, node, remembered);
        let (mut alpha, mut best_score, mut best, mut tried) = (floor, -MATE, None, 0);
        let checks = LazyCell::new(|| Checks::of(Scene::of(position.board()), position.turn()));
        loop {
            let Some((candidate, stage)) =
                picker.next_up_to(node, if has_all { Stage::Quiet } else { Stage::Winning })
            else {
                if has_all {
                    break;
                }
                let add = |quiet: Candidate| {
                    if quiet.capture().is_none() && Some(quiet) != early {
                        picker.add(quiet);
                    }
                };
                match hope {
                    Some(hope) if hope <= alpha && !has_a_runner(node) && !moves::is_stalemate(position) => {
                        best_score = best_score.max(hope);
                        moves::forcing(position, Bitboard::EMPTY, &checks, add);
                    }
                    _ => moves::quiet(position, add),
                }
                self.ordering.rank(&mut picker, node, remembered);
                has_all = true;
                continue;
            };
            // While every move so far is mated, none may be passed over.
            let is_calm = tried > 0 && !is_mate(best_score) && ordering::is_calm(node, candidate);
            let is_hopeless = is_calm && hope.is_some_and(|hope| hope <= alpha);
            if is_hopeless && !candidate.to_move().is_castle() && !checks.include(candidate.to_move()) {
                continue;
            }
            let mut child = node.clone();
            child.play(candidate);
            let is_idle = is_calm && !child.in_check;
            if is_idle && is_hopeless {
                continue;
            }
            let reduction = match stage {
                Stage::Quiet if is_idle && !is_threatened && depth >= 2 => {
                    1 + i32::from(depth >= 3 && tried >= 8)
                }
                _ => 0,
            };
            let score = self.scout(&child, depth - 1, reduction, (alpha, beta), tried == 0)?;
            (tried, best_score) = (tried + 1, best_score.max(score));
            if score > alpha {
                (alpha, best) = (score, Some(candidate));
                if alpha >= beta {
                    self.ordering.reward(node, candidate, depth);
                    break;
                }
                self.tree.adopt(node, candidate);
            }
        }
        if best_score == -MATE {
            return Some(node.final_score());
        }
        self.tree.table.put(node, depth, best_score, Bound::of(best_score, floor, beta), best.or(remembered));
        Some(best_score)
    }

    /// With only pawns to move a pass may be better than any move, so then it shows nothing.
    fn pass(&mut self, node: &Node, depth: i32, beta: i32) -> Option<Pass> {
        let board = node.position.board();
        let has_pieces = (node.position.us() & !board.pawns()).more_than_one();
        let passed = if has_pieces && !is_mate(beta) { node.passed() } else { None };
        let Some(passed) = passed else { return Some(Pass::Fails) };
        let depth = depth - 3 - depth / 4;
        let score = -self.alpha_beta(&passed, depth, -beta, 1 - beta, false)?;
        Some(match score {
            _ if score >= beta => Pass::Suffices,
            _ if is_mate(score) => Pass::IsMated,
            _ => Pass::Fails,
        })
    }
}
