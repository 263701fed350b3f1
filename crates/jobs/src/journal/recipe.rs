//! What a job's results depend on, other than its input.

use std::hash::{Hash, Hasher};

use tactica_record::printable;
use xxhash_rust::xxh3::Xxh3;

use super::file::BUILD;
use crate::Engines;

#[derive(Hash)]
pub(crate) struct Recipe {
    /// In words that tell a user how to ask for the same again.
    pub(super) settings: String,
    /// Whether a result takes so long that waiting for the disk after each costs nothing.
    pub(super) is_precious: bool,
    /// Stands for the build, and for what the job is [about](Recipe::about).
    subject: u64,
}

impl Recipe {
    /// `command` has the flags that matter, other than the engine's. `stories` says whether they are told.
    pub(crate) fn new(command: &str, engines: Option<&Engines>, default_nodes: u64, stories: bool) -> Recipe {
        let engine = engines.map(|engines| engines.described(default_nodes)).unwrap_or_default();
        let stories = if stories { ", with stories for a page or --explain" } else { "" };
        let settings = printable(&format!("tactica {command}{engine}{stories}")).into_owned();
        Recipe { settings, is_precious: engines.is_some(), subject: 0 }.about(BUILD)
    }

    /// Adds what decides which results are wanted, and so tells this job's journal from others in the cache.
    pub(crate) fn about(self, subject: impl Hash) -> Recipe {
        let mut hasher = Xxh3::new();
        (self.subject, subject).hash(&mut hasher);
        Recipe { subject: hasher.finish(), ..self }
    }
}
