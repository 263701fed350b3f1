//! What the two searches have in common: nodes, moves, the transposition table, and the path through the tree.
//!
//! A search sees the board turned so that the side that asks is White. Its answer depends on nothing but the position and
//! its history: not on the thread, on what was asked before, or on which colour has the tactic.

mod candidate;
pub(crate) mod moves;
mod node;
mod score;
mod table;

use shakmaty::zobrist::Zobrist64;
use shakmaty::{Chess, Color, EnPassantMode, Move, Position};
use tactica_board::position::mirrored;

use crate::Variation;
use crate::known::{self, FIFTY_MOVES};
pub(crate) use candidate::Candidate;
pub(crate) use node::Node;
pub(crate) use score::{MATE, MAX_PLY, is_mate};
pub(crate) use table::{Bound, Table};

/// A principal variation and its score.
pub(crate) type Found = (i32, Vec<Move>);

/// The position that a search starts from, turned so that one side is White.
pub(crate) struct Root {
    pub(crate) node: Node,
    is_mirrored: bool,
    /// The positions that have stood twice, so that reaching one is a draw.
    twice: Vec<Zobrist64>,
}

impl Root {
    pub(crate) fn new(position: &Chess, as_white: Color, twice: &[Chess]) -> Root {
        let turned = if as_white.is_black() { mirrored(position) } else { None };
        let is_mirrored = turned.is_some();
        let seen = |earlier: &Chess| if is_mirrored { mirrored(earlier) } else { Some(earlier.clone()) };
        Root {
            node: Node::new(turned.unwrap_or_else(|| position.clone()), 0),
            is_mirrored,
            twice: twice.iter().filter_map(seen).map(|it| it.zobrist_hash(EnPassantMode::Legal)).collect(),
        }
    }

    /// What was found, on the board as it was given.
    pub(crate) fn variation(&self, (score, moves): Found) -> Variation {
        Variation::new(score::outward(score), moves.into_iter().map(|next| self.turned(next)).collect())
    }

    /// A move of the tree on the board as it was given, or the other way round.
    pub(crate) fn turned(&self, played: Move) -> Move {
        if self.is_mirrored { played.to_mirrored() } else { played }
    }
}

/// The state of a walk through the tree.
pub(crate) struct Tree {
    pub(crate) nodes_left: u32,
    pub(crate) table: Table,
    twice: Vec<Zobrist64>,
    /// The positions from the root to the node.
    path: [Zobrist64; MAX_PLY + 1],
    /// For each ply, the best line found from there, last move first.
    lines: Vec<Vec<Candidate>>,
}

impl Tree {
    pub(crate) fn new(nodes: u32) -> Tree {
        Tree {
            nodes_left: nodes,
            table: Table::for_nodes(nodes),
            twice: Vec::new(),
            path: [Zobrist64(0); MAX_PLY + 1],
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    /// Begins a search. The table keeps what it knows.
    pub(crate) fn start(&mut self, root: &Root, nodes: u32) {
        (self.nodes_left, self.path[0]) = (nodes, root.node.key);
        self.twice.clone_from(&root.twice);
    }

    /// Counts a node. `None` once they have run out.
    #[inline]
    pub(crate) fn visit(&mut self, node: &Node) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        self.path[node.ply] = node.key;
        self.lines[node.ply].clear();
        Some(())
    }

    /// Makes `best`, and what was found after it, the line of `node`. Only a score inside the window needs one.
    #[inline]
    pub(crate) fn adopt(&mut self, node: &Node, best: Candidate) {
        self.lines.swap(node.ply, node.ply + 1);
        self.lines[node.ply].push(best);
    }

    /// A move of the root that was just searched, and the line after it.
    pub(crate) fn line_after(&self, first: Candidate) -> Vec<Move> {
        std::iter::once(first).chain(self.lines[1].iter().rev().copied()).map(Candidate::to_move).collect()
    }

    /// Within the tree, a position that comes back once can be brought back again.
    #[inline]
    pub(crate) fn is_drawn(&self, node: &Node) -> bool {
        let clock = node.position.halfmoves();
        let mut earlier =
            (4..=(clock as usize).min(node.ply)).step_by(2).map(|back| self.path[node.ply - back]);
        earlier.any(|key| key == node.key)
            || self.twice.contains(&node.key)
            || (clock >= FIFTY_MOVES && !node.position.is_checkmate())
            || known::dead_ending(&node.position).is_some()
    }
}
