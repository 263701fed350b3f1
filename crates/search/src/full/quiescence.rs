//! Plays the captures out from a leaf, until the position can be judged as it stands.

use fearless_simd::dispatch;
use shakmaty::Position;

use super::Searcher;
use super::picker::{Picker, Wanted};
use crate::tree::{Bound, MAX_PLY, Node, is_mate, moves};

impl Searcher {
    pub(super) fn quiesce(&mut self, node: &Node, floor: i32, beta: i32) -> Option<i32> {
        self.tree.visit(node)?;
        if self.tree.is_drawn(node) {
            return Some(0);
        }
        if node.ply >= MAX_PLY - 1 {
            return Some(self.evaluator.evaluate(node));
        }
        // A leaf that was not evaluated lately is seldom in the table, which is slow to reach.
        if beta == floor + 1
            && (node.in_check || self.evaluator.remembers(node))
            && let Some(score) = self.tree.table.get(node).and_then(|known| known.decides(0, floor, beta))
        {
            return Some(score);
        }

        // Stand pat, unless in check or stalemated.
        let mut best_score = node.final_score();
        if !node.in_check {
            let is_cramped = (node.position.us() & !node.position.board().pawns()).count() <= 2;
            if is_cramped && moves::is_stalemate(&node.position) {
                return Some(0);
            }
            best_score = self.evaluator.evaluate(node);
            if best_score >= beta {
                return Some(best_score);
            }
        }

        dispatch!(self.level, _ => self.try_captures(node, (floor, beta), best_score))
    }

    /// Searches the captures, or the answers to a check, for more than the `best_score` so far.
    #[inline(always)]
    fn try_captures(&mut self, node: &Node, (floor, beta): (i32, i32), mut best_score: i32) -> Option<i32> {
        let (mut picker, mut best) = (Picker::new(self.level, None), None);
        loop {
            // Sacrifices are left out, and so are quiet evasions once one has been found that is not mated.
            let wanted = match node.in_check {
                true if best_score < 0 && is_mate(best_score) => Wanted::All,
                true => Wanted::Likely,
                false => Wanted::Captures,
            };
            let Some(candidate) = picker.next(node, &self.history, wanted) else { break };
            self.history.play(node, Some(candidate));
            let mut child = node.clone();
            child.play(candidate);
            let score = -self.quiesce(&child, -beta, -floor.max(best_score))?;
            if score > best_score {
                best_score = score;
                if score > floor {
                    best = Some(candidate);
                    if score >= beta {
                        break;
                    }
                    self.tree.adopt(node, candidate);
                }
            }
        }
        self.tree.table.put(node, 0, best_score, Bound::of(best_score, floor, beta), best);
        Some(best_score)
    }
}
