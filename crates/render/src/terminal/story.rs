//! The summary and the steps, for a terminal.

use std::fmt;

use anstyle::Style;
use tactica_record::numbered_moves;

use super::{BOLD, Explanation};

impl Explanation<'_> {
    /// A step stands under its move and any reply that has no step of its own. Its text quotes its variations.
    pub(super) fn story(&self, f: &mut fmt::Formatter<'_>, summary: &str) -> fmt::Result {
        let line = self.record.line();
        if line.is_empty() {
            return Ok(());
        }
        self.heading(f, "Summary")?;
        self.paragraph(f, 1, Style::new(), summary)?;
        self.heading(f, "Move by move")?;
        let ends = self.record.steps.iter().skip(1).map(|next| next.ply).chain([line.len()]);
        self.record.steps.iter().zip(ends).try_for_each(|(step, end)| {
            self.paragraph(f, 1, BOLD, &numbered_moves(line, step.ply..end))?;
            self.paragraph(f, 2, Style::new(), &step.text)
        })
    }
}
