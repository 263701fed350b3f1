//! The search at full strength over the positions of one game, which share most of their trees.

use shakmaty::{Color, Position};
use tactica_replay::Line;

use super::Searcher;
use super::history::History;
use crate::Variation;

/// The table is that of a search with so many nodes. It holds the last few searches of a game and still fits in a
/// processor's cache: one that held them all would cost a fifth of the speed.
const NODES_KEPT: u32 = 250_000;

/// Where the first search is larger than usual, the table is that of so many like it.
const SEARCHES_KEPT: u32 = 48;

/// What searches have learnt, kept for the next. Its answers depend on the questions before them, and on nothing else.
pub struct Memory {
    /// The side that is White in every search, so that a position is the same in each.
    as_white: Color,
    /// The searcher has the history of the searches that White begins, and beside it is that of Black's.
    kept: Option<Box<(Searcher, History)>>,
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
        let kept = NODES_KEPT.max(nodes.saturating_mul(SEARCHES_KEPT));
        let (searcher, blacks) =
            &mut **self.kept.get_or_insert_with(|| Box::new((Searcher::new(kept), History::new())));
        let mut take_turns = |searcher: &mut Searcher| {
            if line.end().turn().is_black() {
                std::mem::swap(&mut searcher.history, blacks);
            }
        };
        take_turns(searcher);
        let lines = searcher.best_lines(line, self.as_white, nodes, count, None, |_| {});
        take_turns(searcher);
        lines
    }
}

impl std::fmt::Debug for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
