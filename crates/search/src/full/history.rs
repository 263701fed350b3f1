//! What the search has learnt about quiet moves: killers, history, and history after the move before.

use crate::tree::{Candidate, MAX_PLY, Node};

/// A man of either side, and its destination.
const KINDS: usize = 2 * 6 * 64;
/// No merit grows past this, either way.
pub(super) const MOST_MERIT: i32 = 8192;

pub(super) struct History {
    killers: [Option<Candidate>; MAX_PLY + 1],
    /// By side, origin and destination.
    butterfly: Vec<i16>,
    /// By the kind of the move before, and that of this one.
    continuation: Vec<i16>,
    /// For each ply, the kind of the move that led to it, or `KINDS` for none.
    previous: [usize; MAX_PLY + 2],
}

impl History {
    pub(super) fn new() -> History {
        History {
            killers: [None; MAX_PLY + 1],
            butterfly: vec![0; 2 * 64 * 64],
            continuation: vec![0; (KINDS + 1) * KINDS / 2],
            previous: [KINDS; MAX_PLY + 2],
        }
    }

    /// Notes the move, or the pass, that is about to be searched.
    #[inline]
    pub(super) fn play(&mut self, node: &Node, played: Option<Candidate>) {
        self.previous[node.ply + 1] = played.map_or(KINDS, |played| node.ply % 2 * KINDS / 2 + kind(played));
    }

    #[inline]
    pub(super) fn follows_a_pass(&self, node: &Node) -> bool {
        self.previous[node.ply] == KINDS
    }

    #[inline]
    pub(super) fn killer(&self, node: &Node) -> Option<Candidate> {
        self.killers[node.ply]
    }

    /// How much such a move has refuted, less how often it has failed to.
    #[inline]
    pub(super) fn merit(&self, node: &Node, quiet: Candidate) -> i32 {
        let (butterfly, continuation) = self.slots(node, quiet);
        i32::from(self.butterfly[butterfly]) + i32::from(self.continuation[continuation])
    }

    /// Notes a quiet move that refuted the one before it, after the quiet moves that `failed` to.
    pub(super) fn reward(&mut self, node: &Node, refutation: Candidate, failed: &[Candidate], depth: i32) {
        self.killers[node.ply] = Some(refutation);
        let bonus = (200 * depth - 100).min(1600);
        self.adjust(node, refutation, bonus);
        failed.iter().for_each(|&quiet| self.adjust(node, quiet, -bonus));
    }

    fn adjust(&mut self, node: &Node, quiet: Candidate, bonus: i32) {
        let (butterfly, continuation) = self.slots(node, quiet);
        for merit in [&mut self.butterfly[butterfly], &mut self.continuation[continuation]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MOST_MERIT) as i16;
        }
    }

    #[inline]
    fn slots(&self, node: &Node, quiet: Candidate) -> (usize, usize) {
        let butterfly = (node.ply % 2 * 64 + quiet.from() as usize) * 64 + quiet.to() as usize;
        (butterfly, self.previous[node.ply] * KINDS / 2 + kind(quiet))
    }
}

#[inline]
fn kind(played: Candidate) -> usize {
    (played.role() as usize - 1) * 64 + played.to() as usize
}
