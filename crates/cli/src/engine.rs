//! The engine flags into one engine for each worker.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use tactica_engine::{UciConfig, UciEngine};

use crate::args::EngineArgs;

/// Hands out engines that are set up alike.
pub struct Engines {
    config: UciConfig,
    /// The one that was started to see that the flags work.
    tried: Mutex<Option<UciEngine>>,
}

impl Engines {
    /// `None` without `--engine`. An engine that cannot start, or lacks an option, stops the job here.
    pub fn start(args: &EngineArgs) -> Result<Option<Engines>> {
        let Some(path) = &args.engine else { return Ok(None) };
        let mut config = args
            .engine_option
            .iter()
            .try_fold(UciConfig::new(path), |config, option| config.option_text(option))?;
        if let Some(seconds) = args.engine_timeout {
            config = config.timeout(Duration::from_secs(seconds.into()));
        }
        let mut engine = UciEngine::new(config.clone());
        engine.name()?;
        Ok(Some(Engines { config, tried: Mutex::new(Some(engine)) }))
    }

    pub fn take(&self) -> UciEngine {
        let tried = self.tried.lock().unwrap_or_else(PoisonError::into_inner).take();
        tried.unwrap_or_else(|| UciEngine::new(self.config.clone()))
    }
}
