//! An engine that is a program speaking the Universal Chess Interface.

mod config;
mod options;
mod process;
mod remarks;
mod report;
mod session;

pub use config::UciConfig;
pub use report::read_search;
use session::Session;
use shakmaty::Position;

use crate::{Engine, EngineError, Search, Variation};

/// A UCI program, such as Stockfish. See the [crate's example](crate).
///
/// The program starts when it is first needed, and ends when this is dropped or our process ends. If it
/// hangs, dies or talks nonsense it is restarted and asked again, once between two
/// [resets](Engine::reset). A second failure is an error, after which the next call starts it afresh.
#[derive(Debug)]
pub struct UciEngine {
    config: UciConfig,
    session: Option<Session>,
    restarted: bool,
}

impl UciEngine {
    /// An engine that has not started yet.
    pub fn new(config: UciConfig) -> UciEngine {
        UciEngine { config, session: None, restarted: false }
    }

    /// The name that the program gives itself. This starts it, and so checks the configuration.
    ///
    /// ```
    /// use tactica_engine::{EngineError, UciConfig, UciEngine};
    ///
    /// let mut engine = UciEngine::new(UciConfig::new("./no-such-engine"));
    /// assert!(matches!(engine.name(), Err(EngineError::Start { .. })));
    /// ```
    pub fn name(&mut self) -> Result<String, EngineError> {
        self.ask(|session| Ok(session.name().to_owned()))
    }

    fn ask<T>(
        &mut self,
        question: impl Fn(&mut Session) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        match self.ask_once(&question) {
            Err(error) if !self.restarted && !matches!(error, EngineError::Option { .. }) => {
                self.restarted = true;
                self.ask_once(&question)
            }
            answer => answer,
        }
    }

    /// A session that fails is dropped: a late answer from it would be taken for the next one.
    fn ask_once<T>(
        &mut self,
        question: impl Fn(&mut Session) -> Result<T, EngineError>,
    ) -> Result<T, EngineError> {
        let mut session = self.session.take().map_or_else(|| Session::open(&self.config), Ok)?;
        let answer = question(&mut session)?;
        self.session = Some(session);
        Ok(answer)
    }
}

impl Engine for UciEngine {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.restarted = false;
        self.ask(Session::new_game)
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        let variations = search.variations.min(search.position.legal_moves().len());
        if variations == 0 {
            return Ok(Vec::new());
        }
        // To an engine, a limit of no nodes is no limit.
        let search = Search { nodes: search.nodes.max(1), variations, ..search };
        self.ask(|session| session.search(search))
    }
}
