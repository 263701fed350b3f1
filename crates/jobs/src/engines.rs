//! One engine for each worker.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use tactica_coach::Coach;
use tactica_engine::{BuiltinEngine, Engine, EngineError, UciConfig, UciEngine};

use crate::Job;
use crate::error::{Result, refuse};
use crate::order::locked;

/// What stands for no engine where a program could be named. A program of this name is reached as `./none`.
const NONE: &str = "none";

/// The same for the built-in search.
const BUILTIN: &str = "builtin";

/// Which engine to run, and how.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct EngineSettings {
    /// The program, `builtin` for the built-in search, or `none` for [no engine](Engines::none).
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
        if settings.program.as_os_str() == NONE {
            if settings.nodes.is_some() || !settings.options.is_empty() {
                return Err(EngineError::Other(
                    "with the engine none, there are no nodes or options to set".into(),
                ));
            }
            return Ok(Engines::none());
        }
        if settings.program.as_os_str() == BUILTIN {
            BuiltinEngine::check(&settings.options, settings.nodes)?;
            return Ok(Engines { settings, ..Engines::builtin() });
        }
        let mut config = UciConfig::new(&settings.program);
        if let Some(timeout) = settings.timeout {
            config = config.timeout(timeout);
        }
        for option in &settings.options {
            config = config.option_text(option)?;
        }
        let mut engine = UciEngine::new(config.clone());
        Ok(Engines { name: engine.name()?, settings, config: Some(config), tried: Mutex::new(Some(engine)) })
    }

    /// No engine, not even the built-in one. A [review](Job::review) then goes by the games' own scores and by what
    /// was played. Making puzzles, judging and finding threats need a search, and refuse it.
    pub fn none() -> Engines {
        Engines::without_process(NONE)
    }

    pub(crate) fn builtin() -> Engines {
        Engines::without_process(BUILTIN)
    }

    fn without_process(name: &str) -> Engines {
        let settings = EngineSettings { program: name.into(), ..EngineSettings::default() };
        Engines { settings, config: None, name: name.to_owned(), tried: Mutex::new(None) }
    }

    fn is_none(&self) -> bool {
        self.settings.program.as_os_str() == NONE
    }

    /// An engine for one worker.
    pub(crate) fn take(&self) -> Box<dyn Engine> {
        let Some(config) = &self.config else { return Box::new(BuiltinEngine::new()) };
        let tried = locked(&self.tried).take();
        Box::new(tried.unwrap_or_else(|| UciEngine::new(config.clone())))
    }

    pub(crate) fn nodes_or(&self, default: u64) -> u64 {
        self.settings.nodes.unwrap_or(default)
    }

    /// The nodes that were asked for, if any were.
    pub(crate) fn nodes(&self) -> Option<u64> {
        self.settings.nodes
    }

    /// All that their answers depend on. The path and the time-out are not part of it.
    pub(crate) fn described(&self, default_nodes: u64) -> String {
        let options: String =
            self.settings.options.iter().map(|option| format!(" --engine-option {option}")).collect();
        format!(" --engine \"{}\" --nodes {}{options}", self.name, self.nodes_or(default_nodes))
    }
}

impl Job<'_> {
    /// For a job that can do without an engine: after this, `None` means that it does.
    pub(crate) fn accept_no_engine(&mut self) {
        self.engines.take_if(|engines| engines.is_none());
    }

    /// One of its engines, or else the built-in search.
    pub(crate) fn engine(&self) -> Box<dyn Engine> {
        self.engines.as_ref().unwrap_or(&Engines::builtin()).take()
    }

    /// The most nodes of one search in the pass over a game.
    pub(crate) fn nodes_of_a_game(&self) -> u64 {
        if self.engines.as_ref().is_some_and(|engines| engines.config.is_some()) {
            self.coach().nodes_or(Coach::GAME_NODES)
        } else {
            self.coach().nodes_for(&BuiltinEngine::new())
        }
    }

    /// For a `command` that cannot do without a search.
    pub(crate) fn refuse_no_engine(&self, command: &str) -> Result<()> {
        if self.engines.as_ref().is_some_and(Engines::is_none) {
            refuse!(
                "{command} needs a search, so its engine cannot be none; name no engine for the built-in one"
            );
        }
        Ok(())
    }
}
