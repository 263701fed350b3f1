//! Runs a job for Python: without the GIL, and so that Ctrl-C can stop it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;
use tactica_jobs::{Job, JobError, Output, Summary, Watcher};

use crate::engine::Settings;

/// How often Python is asked whether it was interrupted: too often to notice, too seldom to hold up its threads.
const POLL: Duration = Duration::from_millis(100);

/// Each record as JSON, with the command's message if it is an error, and then the command's warnings.
pub(crate) type Answer = (Vec<(String, Option<String>)>, Vec<String>);

/// What every call says: the language of the piece letters, whether to tell stories, the engine, and the number of threads.
#[derive(FromPyObject)]
pub(crate) struct Call(Option<String>, bool, Option<Settings>, Option<NonZeroUsize>);

impl Call {
    pub(crate) fn run(
        self,
        py: Python<'_>,
        work: impl FnOnce(Job, &mut dyn Watcher) -> Result<Summary, JobError> + Send,
    ) -> PyResult<Answer> {
        let Call(letters, explain, engine, threads) = self;
        let letters =
            letters.as_deref().map(str::parse).transpose().map_err(PyValueError::new_err::<String>)?;
        py.detach(|| {
            let mut rows = Vec::new();
            let mut listener = Listener { warnings: Vec::new(), polled: Instant::now(), interruption: None };
            let mut job = Job::default();
            (job.explain, job.threads) = (explain, threads);
            job.read.letters = letters.unwrap_or_default();
            job.engines = engine.map(Settings::start).transpose()?;
            job.outputs.push(Output::rows(|row, error| rows.push((row, error))));
            match (work(job, &mut listener), listener.interruption) {
                (_, Some(interruption)) => Err(interruption),
                (Err(error @ JobError::System { .. }), _) => Err(PyOSError::new_err(error.to_string())),
                (Err(error), _) => Err(PyValueError::new_err(error.to_string())),
                (Ok(_), _) => Ok((rows, listener.warnings)),
            }
        })
    }
}

struct Listener {
    warnings: Vec<String>,
    polled: Instant,
    interruption: Option<PyErr>,
}

impl Watcher for Listener {
    fn warning(&mut self, message: &str) {
        self.warnings.push(message.to_owned());
    }

    /// It comes with its row.
    fn error(&mut self, _: &str) {}

    fn progress(&mut self, _: u64, _: u64) -> ControlFlow<()> {
        if self.polled.elapsed() >= POLL {
            self.interruption = Python::attach(|py| py.check_signals()).err();
            self.polled = Instant::now();
        }
        if self.interruption.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
