//! The options of a call.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use serde::Deserialize;
use tactica::{Effort, Tagger};
use tactica_engine::BuiltinEngine;
use tactica_formats::{Letters, ReadOptions, check_effort};

/// Who searches.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Searcher {
    None,
    Builtin,
    Caller,
}

/// The options of every call, as `npm/src/options.ts` describes them.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Settings {
    pub(crate) engine: Option<Searcher>,
    nodes: Option<NonZeroU32>,
    effort: Option<String>,
    letters: Option<String>,
    encoding: Option<String>,
    pub(crate) id: Option<String>,
    pub(crate) setup_move: Option<bool>,
    pub(crate) play_out: bool,
    pub(crate) explain: Option<bool>,
    pub(crate) cp: Option<i32>,
    pub(crate) player: Option<String>,
    pub(crate) allowed: bool,
    pub(crate) annotate: bool,
    pub(crate) limit: Option<usize>,
    pub(crate) skip: BTreeSet<String>,
}

impl Settings {
    pub(crate) fn read(json: &str) -> Result<Settings, String> {
        let settings: Settings = serde_json::from_str(json).map_err(|error| {
            // The place is in JSON that the caller never sees.
            let error = error.to_string();
            format!(
                "an option is bad: {}",
                error.rsplit_once(" at line ").map_or(&*error, |(cause, _)| cause)
            )
        })?;
        if settings.engine != Some(Searcher::Caller) {
            BuiltinEngine::check(&[], settings.nodes()).map_err(|error| error.to_string())?;
        }
        Ok(settings)
    }

    pub(crate) fn nodes(&self) -> Option<u64> {
        self.nodes.map(|nodes| nodes.get().into())
    }

    pub(crate) fn has_engine(&self) -> bool {
        self.engine.is_some_and(|engine| engine != Searcher::None)
    }

    pub(crate) fn explains(&self) -> bool {
        self.explain == Some(true)
    }

    pub(crate) fn effort(&self) -> Result<Effort, String> {
        self.effort.as_deref().map_or(Ok(Effort::default()), str::parse).map_err(|error| error.to_string())
    }

    /// The tagger of a call on lines.
    pub(crate) fn tagger(&self) -> Result<Tagger, String> {
        check_effort(self.effort()?, self.explains(), self.play_out, self.has_engine())?;
        Ok(Tagger::new().effort(self.effort()?).play_out(self.play_out).explain(self.explains()))
    }

    pub(crate) fn letters(&self) -> Result<Letters, String> {
        self.letters.as_deref().map_or(Ok(Letters::default()), str::parse)
    }

    pub(crate) fn read_options(&self) -> Result<ReadOptions, String> {
        let mut options = ReadOptions::default();
        options.letters = self.letters()?;
        options.encoding = self.encoding.as_deref().map(str::parse).transpose()?;
        (options.setup_move, options.positions_only) = (self.setup_move, self.has_engine());
        Ok(options)
    }
}
