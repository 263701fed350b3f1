//! Why a choice cannot be made.

use tactica_record::printable;
use thiserror::Error;

/// Why a choice makes no sense, or cannot be applied to a record.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ChoiceError(String);

impl ChoiceError {
    pub(crate) fn new(message: impl Into<String>) -> ChoiceError {
        ChoiceError(message.into())
    }

    /// "the Rating "easy" is not a number", for a text of any length.
    pub(crate) fn about(what: &str, text: &str, fault: &str) -> ChoiceError {
        const LONGEST: usize = 40;
        ChoiceError(format!("{what} \"{}\" {fault}", printable(&text[..text.floor_char_boundary(LONGEST)])))
    }
}
