//! Why a job could not run, or could not end.

use std::io;

use tactica_choice::ChoiceError;
use tactica_engine::EngineError;
use thiserror::Error;

/// Why a job could not run, or could not end. A bad record is no such reason: it goes to the
/// [`Watcher`](crate::Watcher).
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum JobError {
    /// What was asked cannot be done, as when no input can be read.
    #[error("{0}")]
    Refused(String),
    /// The engine cannot be started as it is set up.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The system refused something, such as more bytes on a full disk.
    #[error("cannot {action}: {cause}")]
    #[non_exhaustive]
    System {
        /// What was being done: "write to out.csv".
        action: String,
        /// The system's answer.
        cause: io::Error,
    },
    /// The watcher [stopped](crate::Watcher::progress) it.
    #[error("the job was stopped")]
    Stopped,
}

pub(crate) type Result<T, E = JobError> = std::result::Result<T, E>;

impl JobError {
    /// Whether the reader of an output has gone, as `head` does when it has all that it wants.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, JobError::System { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn writing(name: impl std::fmt::Display) -> impl FnOnce(io::Error) -> JobError {
        move |cause| JobError::System { action: format!("write to {name}"), cause }
    }
}

impl From<ChoiceError> for JobError {
    fn from(error: ChoiceError) -> JobError {
        JobError::Refused(error.to_string())
    }
}

/// Refuses the job with a message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::JobError::Refused(format!($($message)+)))
    };
}
pub(crate) use refuse;
