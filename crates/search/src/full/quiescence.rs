//! Plays the captures out from a leaf, until the position can be judged as it stands.

use fearless_simd::dispatch;
use shakmaty::Position;

use super::Searcher;
use super::picker::{Picker, checks_of};
use crate::tree::{Bound, MAX_PLY, Node, is_mate, moves};

impl Searcher {
    pub(super) fn quiesce(&mut self, node: &Node, floor: i32, beta: i32) -> Option<i32> {
        self.tree.visit(node)?;
        if self.tree.is_drawn(node) {
            return Some(0);
        }
        if node.ply >= MAX_PLY - 1 {
            return Some(self.evaluate(node));
        }
        if beta == floor + 1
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
            best_score = self.evaluate(node);
            if best_score >= beta {
                return Some(best_score);
            }
        }

        dispatch!(self.level, _ => self.try_captures(node, (floor, beta), best_score))
    }

    /// Searches the captures, or the answers to a check, for more than the `best_score` so far.
    #[inline(always)]
    fn try_captures(&mut self, node: &Node, (floor, beta): (i32, i32), mut best_score: i32) -> Option<i32> {
        let mut picker = Picker::new();
        if node.in_check {
            picker.add_all(node, &self.history, &checks_of(node), None);
        } else {
            picker.add_captures(node);
        }
        let mut best = None;
        while let Some(candidate) = picker.next(node) {
            // Sacrifices are left out, and so are quiet evasions once one has been found that is not mated.
            if picker.is_past_the_likely() && !(best_score < 0 && is_mate(best_score)) {
                break;
            }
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
