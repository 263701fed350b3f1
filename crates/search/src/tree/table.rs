//! What is known of the positions that a search has already met.

use super::candidate::Candidate;
use super::node::Node;
use super::score::is_mate;

/// How a stored score stands to the true one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

impl Bound {
    pub(crate) fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The half of the key that does not choose the slot.
    check: u32,
    pub(crate) best: Option<Candidate>,
    score: i16,
    depth: i8,
    bound: Bound,
}

impl Entry {
    /// The score, where it corrects `estimate`, which was made without a search.
    pub(crate) fn corrects(self, estimate: i32) -> i32 {
        let score = i32::from(self.score);
        match self.bound {
            _ if is_mate(score) => estimate,
            Bound::AtMost => score.min(estimate),
            Bound::Exact => score,
            Bound::AtLeast => score.max(estimate),
        }
    }

    /// The score, if it was searched deep enough and settles the question.
    pub(crate) fn decides(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let score = i32::from(self.score);
        let settles = self.bound == Bound::Exact || self.bound == Bound::of(score, alpha, beta);
        if settles && i32::from(self.depth) >= depth { Some(score) } else { None }
    }
}

pub(crate) struct Table(Vec<Option<Entry>>);

impl Table {
    /// 16 MB, which a search of some millions of nodes does not outgrow.
    const MOST_SLOTS: u32 = 1 << 20;

    /// About half of the nodes are stored, and clearing a larger table would cost a small search more than
    /// it saves.
    pub(crate) fn for_nodes(nodes: u32) -> Table {
        Table(vec![None; (nodes / 4).clamp(1, Table::MOST_SLOTS).next_power_of_two() as usize])
    }

    fn slot(&self, node: &Node) -> (usize, u32) {
        (node.key.0 as usize & (self.0.len() - 1), (node.key.0 >> 32) as u32)
    }

    pub(crate) fn get(&self, node: &Node) -> Option<Entry> {
        let (slot, check) = self.slot(node);
        let entry = self.0[slot].filter(|entry| entry.check == check)?;
        Some(Entry { score: shifted(entry.score.into(), -(node.ply as i32)), ..entry })
    }

    /// A leaf does not displace a position that was searched in full.
    pub(crate) fn put(&mut self, node: &Node, depth: i32, score: i32, bound: Bound, best: Option<Candidate>) {
        let (slot, check) = self.slot(node);
        if depth > 0 || self.0[slot].is_none_or(|entry| entry.depth <= 0) {
            let score = shifted(score, node.ply as i32);
            self.0[slot] = Some(Entry { check, best, score, depth: depth as i8, bound });
        }
    }
}

/// The table counts a mate from its own position, and the tree from the root.
fn shifted(score: i32, plies: i32) -> i16 {
    (if is_mate(score) { score + score.signum() * plies } else { score }) as i16
}
