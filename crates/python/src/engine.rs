//! A `tactica.Engine` into a job's engines.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tactica_jobs::{EngineSettings, Engines};

pyo3::create_exception!(tactica, EngineError, PyValueError, "The engine cannot be started as it is set up.");

/// The path, the nodes, the options as `NAME=VALUE`, and the time-out in seconds.
#[derive(FromPyObject)]
pub(crate) struct Settings(PathBuf, Option<u64>, Vec<String>, Option<f64>);

impl Settings {
    pub(crate) fn start(self) -> PyResult<Engines> {
        let mut settings = EngineSettings::default();
        let seconds;
        Settings(settings.program, settings.nodes, settings.options, seconds) = self;
        let timeout = seconds.map(Duration::try_from_secs_f64).transpose();
        settings.timeout = timeout.map_err(|error| EngineError::new_err(error.to_string()))?;
        Engines::start(settings).map_err(|error| EngineError::new_err(error.to_string()))
    }
}
