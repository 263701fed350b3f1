//! One line of JSON Lines output, read back.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Record, StoredMoment, printable};

/// One line of JSON Lines output. It is read with [`str::parse`].
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Row {
    /// A line that was tagged.
    Record(Box<Record>),
    /// A line or a game that was not.
    Failure(Failure),
}

/// Stands for a line or a game that could not be read, or on which the engine failed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "failed")]
#[non_exhaustive]
pub struct Failure {
    /// The record's own id, else file:line.
    pub id: String,
    /// Why it could not be tagged.
    pub error: String,
}

impl Failure {
    /// The failure of the record `id`.
    pub fn new(id: impl Into<String>, error: impl ToString) -> Failure {
        Failure { id: id.into(), error: error.to_string() }
    }
}

/// Why a text or a record is not one that Tactica could have written.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("this is not a record that Tactica wrote: {0}")]
pub struct Invalid(String);

impl Invalid {
    pub(crate) fn new(cause: impl ToString) -> Invalid {
        /// A cause may quote a value of any length.
        const LONGEST: usize = 200;
        let cause = cause.to_string().replace(" at line 1 column ", " at column ");
        Invalid(printable(&cause.chars().take(LONGEST).collect::<String>()).into_owned())
    }
}

/// The keys that tell what kind of row an object is.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Telling {
    fen: Option<IgnoredAny>,
    error: Option<IgnoredAny>,
    headline: Option<IgnoredAny>,
    outcome: Option<IgnoredAny>,
    verdict: Option<IgnoredAny>,
    accuracy: Option<IgnoredAny>,
}

impl FromStr for Row {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Row, Invalid> {
        let telling: Telling = serde_json::from_str(text).map_err(Invalid::new)?;
        if telling.error.is_some() && telling.fen.is_none() {
            return serde_json::from_str(text).map(Row::Failure).map_err(Invalid::new);
        }
        if telling.headline.is_none() && telling.verdict.is_some() {
            return Err(Invalid::new(
                "it is a verdict on a move, and only its `line`, `refutation` and `better` are records",
            ));
        }
        if telling.headline.is_none() && telling.accuracy.is_some() {
            return Err(Invalid::new("it is an annotated game, whose moments `tactica review` gives"));
        }
        if telling.headline.is_none() {
            return Err(Invalid::new("it has no labels, which `tactica tag` gives it"));
        }
        let record: Box<Record> = serde_json::from_str(text).map_err(Invalid::new)?;
        // To serde, a moment with a bad key is as good as none. Reading it alone says what is wrong.
        if telling.outcome.is_some() && record.moment.is_none() {
            serde_json::from_str::<StoredMoment>(text).map_err(Invalid::new)?;
        }
        Ok(Row::Record(record))
    }
}
