//! The search at full strength over the positions of one game, which share most of their trees.

use shakmaty::{ByColor, Color, Position};
use tactica_replay::Line;

use super::history::History;
use super::picker::Picker;
use super::{FIRST_ITERATION, OVERTIME, Searcher};
use crate::Variation;
use crate::known::stood_twice;
use crate::tree::{Root, Table};

/// The table is that of a search with so many nodes, which is about what a game takes.
const NODES_OF_A_GAME: u32 = 2_000_000;

/// What searches have learnt, kept for the next. Its answers depend on the questions before them, and on nothing else.
pub struct Memory {
    /// The side that is White in every search, so that a position is the same in each.
    as_white: Color,
    /// With the history of the searches that each side begins.
    kept: Option<(Table, ByColor<Option<History>>)>,
}

impl Memory {
    /// An empty memory for the positions of `game`, and those that branch from it.
    pub fn new(game: &Line) -> Memory {
        Memory { as_white: game.solver(), kept: None }
    }

    /// Empties it.
    pub fn forget(&mut self) {
        self.kept = None;
    }

    /// As [`best_lines`](super::best_lines).
    pub fn best_lines(&mut self, line: &Line, nodes: u32, count: usize) -> Vec<Variation> {
        let (turn, count) = (line.end().turn(), count.min(line.end().legal_moves().len()));
        if count == 0 {
            return Vec::new();
        }
        let (table, mut histories) = self
            .kept
            .take()
            .unwrap_or_else(|| (Table::for_nodes(NODES_OF_A_GAME.max(nodes)), ByColor::default()));
        let root = Root::new(line.end(), self.as_white, &stood_twice(line, line.len()));
        let history = histories.get_mut(turn).take().unwrap_or_else(History::new);
        let mut picker =
            Picker::of_all(&root.node, &history, table.get(&root.node).and_then(|known| known.best));
        let mut moves: Vec<_> = std::iter::from_fn(|| picker.next(&root.node)).collect();
        let nodes = nodes.saturating_mul(count as u32);
        let mut searcher = Searcher::new(&root, history, 0);
        searcher.tree.table = table;
        searcher.tree.start(&root, nodes.saturating_mul(OVERTIME).max(FIRST_ITERATION * count as u32));
        let found = searcher.deepen(&root.node, &mut moves, count, nodes - nodes / 3, |_| {});
        *histories.get_mut(turn) = Some(searcher.history);
        self.kept = Some((searcher.tree.table, histories));
        found.into_iter().map(|found| root.variation(found)).collect()
    }
}

impl std::fmt::Debug for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
