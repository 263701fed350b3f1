//! Where the judge keeps its answers about one line. It is public for `tactica-search` alone.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use shakmaty::Chess;

use crate::Forecast;

/// The searches made for a line and its variations.
#[derive(Debug, Default)]
pub struct Notebook(Mutex<Pages>);

#[derive(Debug, Default)]
struct Pages {
    /// By position and budget of nodes.
    searched: HashMap<(Chess, u32), Option<Forecast>>,
    questions: Vec<Chess>,
}

impl Notebook {
    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What `search` gives, which is run only once for a position and a budget.
    pub fn recall(
        &self,
        position: &Chess,
        nodes: u32,
        search: impl FnOnce() -> Option<Forecast>,
    ) -> Option<Forecast> {
        self.pages().searched.entry((position.clone(), nodes)).or_insert_with(search).clone()
    }

    /// Notes a position on which an engine should have the last word.
    pub fn ask(&self, position: &Chess) {
        let mut pages = self.pages();
        if !pages.questions.contains(position) {
            pages.questions.push(position.clone());
        }
    }

    /// The positions that were noted, in order.
    pub fn questions(&self) -> Vec<Chess> {
        self.pages().questions.clone()
    }
}
