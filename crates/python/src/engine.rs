//! A `tactica.Engine` into one engine for each worker.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tactica_engine::{UciConfig, UciEngine};

pyo3::create_exception!(tactica, EngineError, PyValueError, "The engine cannot be started as it is set up.");

/// The path, the nodes, the options and the time-out in seconds.
#[derive(FromPyObject)]
pub(crate) struct Settings(PathBuf, Option<u64>, Vec<(String, String)>, Option<f64>);

/// Hands out engines that are set up alike.
pub(crate) struct Engines {
    config: UciConfig,
    pub(crate) nodes: Option<u64>,
    started: Mutex<Vec<UciEngine>>,
}

impl Engines {
    /// Starts the first, so that a missing program or a wrong option is one exception and not an error on
    /// every record.
    pub(crate) fn start(py: Python<'_>, settings: Settings) -> PyResult<Engines> {
        let Settings(path, nodes, options, timeout) = settings;
        let start = || -> Result<Engines, Box<dyn std::error::Error + Send + Sync>> {
            let mut config = UciConfig::new(path);
            for (name, value) in &options {
                config = config.option(name, value)?;
            }
            if let Some(seconds) = timeout {
                config = config.timeout(Duration::try_from_secs_f64(seconds)?);
            }
            let mut first = UciEngine::new(config.clone());
            first.name()?;
            Ok(Engines { config, nodes, started: Mutex::new(vec![first]) })
        };
        py.detach(start).map_err(|error| EngineError::new_err(error.to_string()))
    }

    pub(crate) fn next(&self) -> UciEngine {
        let started = self.started.lock().ok().and_then(|mut started| started.pop());
        started.unwrap_or_else(|| UciEngine::new(self.config.clone()))
    }
}
