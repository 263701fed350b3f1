//! One engine for each worker.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tactica_engine::{BuiltinEngine, Engine, EngineError, Search, UciConfig, UciEngine, Variation};

/// Which engine to run, and how.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineSettings {
    /// The program, or [`BuiltinEngine::NAME`] for the built-in search.
    pub program: PathBuf,
    /// The nodes for each search. The default depends on the job.
    pub nodes: Option<u64>,
    /// Its options, each as `NAME=VALUE`.
    pub options: Vec<String>,
    /// How long one answer may take.
    pub timeout: Option<Duration>,
}

/// Hands out engines that are set up alike.
#[derive(Debug)]
pub struct Engines {
    settings: EngineSettings,
    /// `None` for the built-in search.
    config: Option<UciConfig>,
    name: String,
    /// The one that was started to see that the settings work.
    tried: Mutex<Option<UciEngine>>,
}

impl Engines {
    /// Starts the first, so that a missing program or a wrong option is one error and not one for each record.
    pub fn start(settings: EngineSettings) -> Result<Engines, EngineError> {
        if settings.program.as_os_str() == BuiltinEngine::NAME {
            BuiltinEngine::check(&settings.options, settings.nodes)?;
            let name = BuiltinEngine::NAME.to_owned();
            return Ok(Engines { name, settings, config: None, tried: Mutex::new(None) });
        }
        let config = settings.timeout.into_iter().fold(UciConfig::new(&settings.program), UciConfig::timeout);
        let config = settings.options.iter().try_fold(config, |config, option| config.option_text(option))?;
        let mut engine = UciEngine::new(config.clone());
        Ok(Engines { name: engine.name()?, settings, config: Some(config), tried: Mutex::new(Some(engine)) })
    }

    pub(crate) fn take(&self) -> AnyEngine {
        let Some(config) = &self.config else { return AnyEngine(Box::new(BuiltinEngine::new())) };
        let tried = self.tried.lock().unwrap_or_else(PoisonError::into_inner).take();
        AnyEngine(Box::new(tried.unwrap_or_else(|| UciEngine::new(config.clone()))))
    }

    pub(crate) fn nodes_or(&self, default: u64) -> u64 {
        self.settings.nodes.unwrap_or(default)
    }

    /// All that their answers depend on. The path and the time-out are not part of it.
    pub(crate) fn described(&self, default_nodes: u64) -> String {
        let options: String =
            self.settings.options.iter().map(|option| format!(" --engine-option {option}")).collect();
        format!(" --engine \"{}\" --nodes {}{options}", self.name, self.nodes_or(default_nodes))
    }
}

/// One worker's engine, of whichever kind was asked for.
pub(crate) struct AnyEngine(Box<dyn Engine + Send>);

impl Engine for AnyEngine {
    fn reset(&mut self) -> Result<(), EngineError> {
        self.0.reset()
    }

    fn search(&mut self, search: Search<'_>) -> Result<Vec<Variation>, EngineError> {
        self.0.search(search)
    }
}
