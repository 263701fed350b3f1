//! What is asked of an engine, and what it answers.

use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, EnPassantMode, Position};
use tactica::{Line, Variation};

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

    /// Whether this is the built-in search, which is no second opinion on what the tagger has searched itself.
    fn is_builtin(&self) -> bool {
        false
    }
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
    /// A line that ends in the position, if the moves that led to it are known.
    pub line: Option<&'a Line>,
}

impl<'a> Search<'a> {
    /// Asks for the best variation.
    pub fn new(position: &'a Chess, nodes: u64) -> Search<'a> {
        Search { position, nodes, variations: 1, line: None }
    }

    /// Asks for the best variation at the end of a line, whose moves tell a repetition.
    pub fn after(line: &'a Line, nodes: u64) -> Search<'a> {
        Search { line: Some(line), ..Search::new(line.end(), nodes) }
    }

    /// The position as UCI gives it: a FEN, and the moves from there that a repetition could reach back over.
    ///
    /// ```
    /// let line = tactica::Line::parse("6k1/8/8/8/8/8/P7/R5K1 w - - 0 1", "a3 Kh8 Ra2")?;
    /// let (fen, moves) = tactica_engine::Search::after(&line, 1_000).history();
    /// assert_eq!((fen.to_string(), moves.len()), ("6k1/8/8/8/8/P7/8/R5K1 b - - 0 1".into(), 2));
    /// # Ok::<(), tactica::ReplayError>(())
    /// ```
    pub fn history(&self) -> (Fen, Vec<UciMove>) {
        let past: Vec<_> =
            self.line.iter().flat_map(|line| tactica_search::reversible_past(line, line.len())).collect();
        let mode = self.position.castles().mode();
        let start = past.last().map_or(self.position, |&(position, _)| position);
        (Search::fen(start), past.iter().rev().map(|(_, played)| played.to_uci(mode)).collect())
    }

    /// A position's FEN, with counters that any engine takes. Past these neither tells more, and Stockfish refuses
    /// a clock above 32,767 and a move number above 100,000.
    pub fn fen(position: &Chess) -> Fen {
        const MOST: (u32, std::num::NonZeroU32) = (100, std::num::NonZeroU32::new(10_000).unwrap());
        let mut setup = position.to_setup(EnPassantMode::Legal);
        (setup.halfmoves, setup.fullmoves) = (setup.halfmoves.min(MOST.0), setup.fullmoves.min(MOST.1));
        Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore())
    }

    /// Asks for the best few.
    #[must_use]
    pub fn variations(self, variations: usize) -> Search<'a> {
        Search { variations, ..self }
    }
}
