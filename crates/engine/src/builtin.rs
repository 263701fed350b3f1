//! The built-in search as an engine.

use tactica::Line;
use tactica_search::Memory;

use crate::{Engine, EngineError, Search, Variation};

/// Tactica's own search. It needs nothing installed, uses no process, thread or clock, and gives the same answer
/// everywhere. Its evaluation is a small network, learnt from Stockfish's scores.
///
/// ```
/// use tactica::{Line, Score};
/// use tactica_engine::{Analyst, BuiltinEngine};
///
/// let start = Line::parse("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w - - 0 1", "h3")?;
/// let best = Analyst::new(&mut BuiltinEngine::new()).best(start.position(0))?;
/// assert_eq!(best.score, Score::Mates(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct BuiltinEngine;

impl BuiltinEngine {
    /// The most nodes for one variation, which take a minute or so. Nothing can interrupt a search, and its table
    /// is full long before.
    pub const MOST_NODES: u64 = 100_000_000;

    /// The built-in search.
    pub fn new() -> BuiltinEngine {
        BuiltinEngine
    }

    /// Refuses settings that it cannot honour: any option, written as `NAME=VALUE`, and more than
    /// [`MOST_NODES`](BuiltinEngine::MOST_NODES).
    pub fn check(options: &[String], nodes: Option<u64>) -> Result<(), EngineError> {
        if let Some(option) = options.first() {
            let name = option.split_once('=').map_or(option.as_str(), |(name, _)| name);
            return Err(EngineError::option(name, "the built-in search has no options"));
        }
        if nodes.is_some_and(|nodes| nodes > BuiltinEngine::MOST_NODES) {
            let cause = format!("the built-in search takes {} at most", BuiltinEngine::MOST_NODES);
            return Err(EngineError::option("nodes", cause));
        }
        Ok(())
    }
}

impl Engine for BuiltinEngine {
    /// Each search starts afresh, so there is nothing to forget.
    fn reset(&mut self) -> Result<(), EngineError> {
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        Ok(tactica_search::best_lines(&line_of(search)?, search.nodes as u32, search.variations))
    }

    fn is_builtin(&self) -> bool {
        true
    }
}

/// The built-in search with a memory of its searches, which sees further in the positions of one game.
impl Engine for Memory {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.forget();
        Ok(())
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        Ok(self.best_lines(&line_of(search)?, search.nodes as u32, search.variations))
    }

    fn is_builtin(&self) -> bool {
        true
    }
}

/// The line to search from, unless the nodes are too many.
fn line_of(search: Search<'_>) -> Result<Line, EngineError> {
    BuiltinEngine::check(&[], Some(search.nodes))?;
    Ok(search.line.cloned().unwrap_or_else(|| Line::new(search.position.clone())))
}
