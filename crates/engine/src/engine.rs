//! What is asked of an engine, and what it answers.

use shakmaty::{Chess, Move};
use tactica::Score;

use crate::EngineError;

/// Something that searches chess positions.
///
/// ```
/// use tactica::shakmaty::Position;
/// use tactica::{Line, Score};
/// use tactica_engine::{Analyst, Engine, EngineError, Search, Variation};
///
/// /// Calls every position level.
/// struct Pacifist;
///
/// impl Engine for Pacifist {
///     fn reset(&mut self) -> Result<(), EngineError> {
///         Ok(())
///     }
///
///     fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
///         let moves = search.position.legal_moves().into_iter().take(search.variations);
///         Ok(moves.map(|first| Variation::new(Score::Centipawns(0), vec![first])).collect())
///     }
/// }
///
/// let line = Line::parse("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1", "h6")?;
/// let hints = Analyst::new(&mut Pacifist).hints(&line)?;
/// assert_eq!(hints.scores.advantage, Some(Score::Centipawns(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Engine {
    /// Forgets earlier searches, so that what follows does not depend on them. It is called before each
    /// line or game.
    fn reset(&mut self) -> Result<(), EngineError>;

    /// The best variations, best first, each with a different first move. There are as many as were asked
    /// for, unless the position has fewer legal moves.
    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError>;
}

/// One question to an [`Engine`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Search<'a> {
    /// The position to search.
    pub position: &'a Chess,
    /// How many nodes to spend. A limit in nodes, unlike one in time, gives the same answer on every run.
    pub nodes: u64,
    /// How many first moves to give a variation for.
    pub variations: usize,
}

impl<'a> Search<'a> {
    /// Asks for the best variation.
    pub fn new(position: &'a Chess, nodes: u64) -> Search<'a> {
        Search { position, nodes, variations: 1 }
    }

    /// Asks for the best few.
    #[must_use]
    pub fn variations(self, variations: usize) -> Search<'a> {
        Search { variations, ..self }
    }
}

/// A line of play, and what it is worth.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The score for the side that makes the first move.
    pub score: Score,
    /// The moves. There are none only if the game is over.
    pub moves: Vec<Move>,
}

impl Variation {
    /// A variation with its score for the side that makes the first move.
    pub fn new(score: Score, moves: Vec<Move>) -> Variation {
        Variation { score, moves }
    }
}
