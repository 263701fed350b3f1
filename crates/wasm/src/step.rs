//! One step of a call, and what it hands to JavaScript.

use serde::Serialize;
use serde_json::json;
use tactica_coach::CoachError;
use tactica_engine::{Engine, EngineError};
use tactica_formats::{Place, RecordError};

use crate::engine::Question;

/// Why a call cannot go on.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Fault {
    Input(String),
    Engine(String),
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Fault {
        Fault::Engine(error.to_string())
    }
}

impl From<CoachError> for Fault {
    fn from(error: CoachError) -> Fault {
        match error {
            CoachError::Engine(error) => error.into(),
            error => Fault::Input(error.to_string()),
        }
    }
}

impl From<&RecordError> for Fault {
    fn from(error: &RecordError) -> Fault {
        Fault::Input(error.to_string())
    }
}

#[derive(Serialize)]
pub(crate) struct Progress {
    pub(crate) done: f64,
    pub(crate) total: f64,
}

/// The `Step` of `npm/src/call.ts`.
#[derive(Default, Serialize)]
pub(crate) struct Step {
    /// Values of JSON, with a comma after each.
    #[serde(skip)]
    items: Vec<u8>,
    pub(crate) warnings: Vec<String>,
    pub(crate) progress: Option<Progress>,
    pub(crate) question: Option<Question>,
    pub(crate) fault: Option<Fault>,
    pub(crate) done: bool,
}

impl Step {
    pub(crate) fn give(&mut self, item: &impl Serialize) {
        self.write(|items| serde_json::to_writer(items, item).expect("a record has only strings as keys"));
    }

    /// Gives the one value of JSON that `write` appends.
    pub(crate) fn write(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.items);
        self.items.push(b',');
    }

    /// Gives a record or a game that starts at `place` and cannot be read.
    pub(crate) fn refuse(&mut self, id: &str, place: Place, error: &RecordError) {
        let (place, error) = (place.of(error), error.to_string());
        let message = format!("{place}: {error}");
        self.give(&json!({"id": id, "error": error, "file": place.file(), "line": place.line(), "message": message}));
    }

    pub(crate) fn into_json(self) -> String {
        let mut json = serde_json::to_vec(&self).expect("a step has only strings as keys");
        let items = self.items.strip_suffix(b",").unwrap_or_default();
        json.pop();
        json.reserve(items.len() + 16);
        [br#","items":["#, items, b"]}"].iter().for_each(|part| json.extend_from_slice(part));
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

pub(crate) trait Work {
    /// Does a little. If the engine fails, the next call asks it the same questions and gives the same results.
    fn advance(&mut self, engine: &mut dyn Engine, step: &mut Step) -> Result<(), Fault>;
}
