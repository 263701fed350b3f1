//! What the search has learnt about quiet moves: killers, history, and history after the move before.

use crate::tree::{Candidate, MAX_PLY, Node};

/// A man of either side, and its destination.
const KINDS: usize = 2 * 6 * 64;
/// No merit grows past this, either way.
pub(super) const MOST_MERIT: i32 = 8192;

pub(super) struct History {
    killers: [Option<Candidate>; MAX_PLY + 1],
    /// By side, destination and origin.
    butterfly: Vec<[i16; 64 * 64]>,
    /// By the kind of the move before, and that of this one. A small search fills few rows, so each is made when it is first written.
    continuation: Vec<Option<Box<[i16; KINDS / 2]>>>,
    /// For each ply, the kind of the move that led to it, or `KINDS` for none.
    previous: [usize; MAX_PLY + 2],
}

impl History {
    pub(super) fn new() -> History {
        History {
            killers: [None; MAX_PLY + 1],
            butterfly: vec![[0; 64 * 64]; 2],
            continuation: vec![None; KINDS + 1],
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

    #[inline(always)]
    pub(super) fn merits(&self, node: &Node) -> Merits<'_> {
        Merits {
            butterfly: &self.butterfly[node.ply % 2],
            continuation: self.continuation[self.previous[node.ply]].as_deref().unwrap_or(&[0; KINDS / 2]),
        }
    }

    /// Notes a quiet move that refuted the one before it, after the quiet moves that `failed` to.
    pub(super) fn reward(&mut self, node: &Node, refutation: Candidate, failed: &[Candidate], depth: i32) {
        self.killers[node.ply] = Some(refutation);
        // It is large, since a small search has few refutations to learn from.
        let bonus = (500 * depth - 200).min(2400);
        self.adjust(node, refutation, bonus);
        failed.iter().for_each(|&quiet| self.adjust(node, quiet, -bonus));
    }

    fn adjust(&mut self, node: &Node, quiet: Candidate, bonus: i32) {
        let butterfly = &mut self.butterfly[node.ply % 2][squares(quiet)];
        let row = self.continuation[self.previous[node.ply]].get_or_insert_with(|| Box::new([0; KINDS / 2]));
        for merit in [butterfly, &mut row[kind(quiet)]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MOST_MERIT) as i16;
        }
    }
}

/// The part of the history that bears on one node.
pub(super) struct Merits<'a> {
    butterfly: &'a [i16; 64 * 64],
    continuation: &'a [i16; KINDS / 2],
}

impl Merits<'_> {
    /// How much such a move has refuted, less how often it has failed to.
    #[inline]
    pub(super) fn of(&self, quiet: Candidate) -> i32 {
        i32::from(self.butterfly[squares(quiet)]) + i32::from(self.continuation[kind(quiet)])
    }
}

#[inline]
fn squares(played: Candidate) -> usize {
    played.to() as usize * 64 + played.from() as usize
}

#[inline]
fn kind(played: Candidate) -> usize {
    (played.role() as usize - 1) * 64 + played.to() as usize
}
