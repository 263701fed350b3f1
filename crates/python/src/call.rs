//! Runs a job for Python: without the GIL, and so that Ctrl-C can stop it.

use std::ffi::CString;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyOSError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use tactica::Theme;
use tactica_jobs::{Format, Job, JobError, Output, Summary, Unfinished, Watcher, user_cache};

use crate::engine::Settings;

/// How often Python is asked whether it was interrupted: too often to notice, too seldom to hold up its threads.
const POLL: Duration = Duration::from_millis(100);

/// Each record as JSON, with the command's message if it is an error. Then the command's warnings, and all its errors.
pub(crate) type Answer = (Vec<(String, Option<String>)>, Vec<String>, Vec<String>);

/// What every call says: the language of the piece letters, whether to tell stories, the engine, the number of threads,
/// and the effort.
#[derive(FromPyObject)]
pub(crate) struct Call(Option<String>, bool, Option<Settings>, Option<NonZeroUsize>, String);

impl Call {
    pub(crate) fn run(
        self,
        py: Python<'_>,
        work: impl FnOnce(Job, &mut dyn Watcher) -> Result<Summary, JobError> + Send,
    ) -> PyResult<Answer> {
        let Call(letters, explain, engine, threads, effort) = self;
        let (letters, effort) = (parsed(letters)?, effort.parse().map_err(refused)?);
        py.detach(|| {
            let mut rows = Vec::new();
            let mut listener = Listener {
                warnings: Vec::new(),
                errors: Vec::new(),
                polled: Instant::now(),
                interruption: None,
                journal: None,
            };
            let mut job = Job::default();
            (job.explain, job.threads, job.cache) = (explain, threads, user_cache());
            (job.read.letters, job.effort) = (letters.unwrap_or_default(), effort);
            job.engines = engine.map(Settings::start).transpose()?;
            job.outputs.push(Output::rows(|row, error| rows.push((row, error))));
            match (work(job, &mut listener), listener.interruption) {
                (_, Some(interruption)) => {
                    if let Some(journal) = &listener.journal {
                        point_to_saved_work(journal);
                    }
                    Err(interruption)
                }
                (Err(error @ JobError::System { .. }), _) => Err(PyOSError::new_err(error.to_string())),
                (Err(error), _) => Err(refused(error)),
                (Ok(_), _) => Ok((rows, listener.warnings, listener.errors)),
            }
        })
    }
}

pub(crate) fn refused(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn parsed<T: FromStr<Err: ToString>>(text: Option<String>) -> PyResult<Option<T>> {
    text.map(|text| text.parse().map_err(refused)).transpose()
}

pub(crate) fn themes(keys: &[String]) -> PyResult<Vec<&'static Theme>> {
    keys.iter().map(|key| tactica::theme(key).map_err(refused)).collect()
}

/// Has a job write a file as well, in the format of its extension.
pub(crate) fn write_to(path: Option<PathBuf>, job: &mut Job) -> Result<(), JobError> {
    if let Some(path) = path {
        let format = Format::of_path(&path)?.unwrap_or(Format::Text);
        job.outputs.push(Output::file(path, format));
    }
    Ok(())
}

/// Warns the package's caller. Where warnings are errors, the interruption is still the one that is raised.
fn point_to_saved_work(journal: &Path) {
    let advice = format!("the work so far is saved in {journal:?}, and the same call goes on from there");
    if journal.exists()
        && let Ok(advice) = CString::new(advice)
    {
        let _ = Python::attach(|py| PyErr::warn(py, &py.get_type::<PyUserWarning>(), &advice, 2));
    }
}

struct Listener {
    warnings: Vec<String>,
    errors: Vec<String>,
    polled: Instant,
    interruption: Option<PyErr>,
    journal: Option<PathBuf>,
}

impl Watcher for Listener {
    fn warning(&mut self, message: &str) {
        self.warnings.push(message.to_owned());
    }

    fn error(&mut self, message: &str) {
        self.errors.push(message.to_owned());
    }

    fn opened(&mut self, file: Unfinished) {
        if let Unfinished::Journal(path) = file {
            self.journal = Some(path);
        }
    }

    fn progress(&mut self, _: u64, _: u64) -> ControlFlow<()> {
        if self.polled.elapsed() >= POLL {
            self.interruption = Python::attach(|py| py.check_signals()).err();
            self.polled = Instant::now();
        }
        if self.interruption.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
