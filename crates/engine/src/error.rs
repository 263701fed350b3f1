//! Why an engine gave no answer.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use thiserror::Error;

/// Why an engine gave no answer.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The program is missing, or cannot be run.
    #[error("cannot start the engine {program:?}: {cause}")]
    #[non_exhaustive]
    Start {
        /// The program as it was named.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// It did not answer in time.
    #[error("the engine did not say \"{awaited}\" within {:.1} s{}", limit.as_secs_f64(), because(reason))]
    #[non_exhaustive]
    Timeout {
        /// The word of the protocol that did not come.
        awaited: &'static str,
        /// How long it was given.
        limit: Duration,
        /// What it complained of, if anything.
        reason: Option<String>,
    },
    /// It ended in the middle of a conversation.
    #[error("the engine stopped before it said \"{awaited}\"{}", because(reason))]
    #[non_exhaustive]
    Died {
        /// The word of the protocol that did not come.
        awaited: &'static str,
        /// Its last words, or the signal that ended it.
        reason: Option<String>,
    },
    /// Its answer breaks the protocol, or the rules of chess.
    #[error("the engine's answer makes no sense: {0}")]
    Nonsense(String),
    /// An option cannot be set.
    #[error("engine option {name:?}: {cause}")]
    #[non_exhaustive]
    Option {
        /// The option's name.
        name: String,
        /// What is wrong.
        cause: String,
    },
    /// A failure of an [`Engine`](crate::Engine) of your own.
    #[error(transparent)]
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl EngineError {
    pub(crate) fn option(name: &str, cause: impl Into<String>) -> EngineError {
        EngineError::Option { name: name.to_owned(), cause: cause.into() }
    }
}

/// The end of a message that passes on an engine's own reason.
pub(crate) fn because(reason: &Option<String>) -> String {
    reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default()
}
