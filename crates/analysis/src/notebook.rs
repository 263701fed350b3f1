//! Where the judge keeps its answers about one line. It is public for `tactica-search` alone.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use shakmaty::Chess;
use tactica_replay::Line;

use crate::{Analysis, Forecast, Sideline};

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

impl<'a> Analysis<'a> {
    /// Starts to analyse another line from the same game. It shares this one's searches and scores.
    pub fn variation<'b>(&self, line: &'b Line) -> Analysis<'b>
    where
        'a: 'b,
    {
        let variation = Analysis::new(line).with_scores(self.scores());
        variation.notebook.get_or_init(|| Arc::clone(self.notebook.get_or_init(Arc::default)));
        variation
    }

    #[doc(hidden)]
    pub fn notebook(&self) -> &Notebook {
        self.notebook.get_or_init(Arc::default)
    }

    #[doc(hidden)]
    pub fn keep_sequel(&self, find: impl FnOnce() -> Option<Line>) -> Option<&Line> {
        self.sequel.get_or_init(find).as_ref()
    }

    #[doc(hidden)]
    pub fn keep_sidelines(&self, find: impl FnOnce() -> Vec<Sideline>) -> &[Sideline] {
        self.supplied_sidelines.as_deref().unwrap_or_else(|| self.judged_sidelines.get_or_init(find))
    }
}
