//! Why a coach has no answer.

use tactica_engine::EngineError;
use thiserror::Error;

/// Why a coach has no answer.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum CoachError {
    /// The line is too short.
    #[error("there is no move at ply {0} to judge")]
    NoMove(usize),
    /// The engine failed.
    #[error(transparent)]
    Engine(#[from] EngineError),
}
