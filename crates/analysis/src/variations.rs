//! The variations of a line, and what they share with it.

use std::sync::Arc;

use tactica_replay::Line;

use crate::{Analysis, Notebook, Sideline};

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
        self.sidelines.get_or_init(find)
    }
}
