//! The counts of a job.

use tactica_formats::{habits_table, tally_table};
use tactica_record::{Habits, counted};
use tactica_review::{HabitTally, Tally};

use crate::Watcher;
use crate::stats::Stats;
use crate::watcher::Notice;

/// The counts of a job that has ended.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The lines or games that were read, good or bad.
    pub records: u64,
    /// The records and the sources that could not be read.
    pub errors: u64,
    /// The lines that have labels, or the games that were reviewed.
    pub labelled: u64,
    /// The lines or moments that were written.
    pub kept: u64,
    /// The records on which the engine failed, which may not fail again.
    pub(crate) engine_failures: u64,
    pub(crate) stats: Stats,
    pub(crate) tally: Tally,
    pub(crate) habits: HabitTally,
}

impl Summary {
    /// A table of how often each theme occurs, beside the input's own `Themes`. The job must
    /// [count them](crate::Job::counts_themes).
    pub fn themes_table(&self) -> String {
        self.stats.table(self.kept)
    }

    /// The commonest headlines, as "mate 31%, fork 12%", if there is any.
    pub fn top_headlines(&self) -> Option<String> {
        self.stats.top_headlines(self.kept)
    }

    /// The counts of a review: "2 games, 5 moments, 0 errors."
    pub fn games_count(&self) -> String {
        let counts = [(self.labelled, "game"), (self.kept, "moment"), (self.errors, "error")];
        format!("{}.", counts.map(|(count, noun)| counted(count, noun)).join(", "))
    }

    /// The habits of the player whose games were annotated, or reviewed with an engine.
    pub fn habits(&self) -> Option<Habits> {
        let habits = self.habits.habits();
        if habits.games > 0 { Some(habits) } else { None }
    }

    /// What the text of a review ends with.
    pub(crate) fn games_table(&self, player: Option<&str>) -> String {
        let habits = self.habits().map(|habits| format!("\n{}", habits_table(&habits))).unwrap_or_default();
        format!("{}\n\n{}{habits}", self.games_count(), tally_table(&self.tally, player))
    }

    /// Tells the watcher, and counts an error.
    pub(crate) fn report(&mut self, notice: Notice, watcher: &mut dyn Watcher) {
        match notice {
            Notice::Warning(message) => watcher.warning(&message),
            Notice::Error(message) => {
                self.errors += 1;
                watcher.error(&message);
            }
        }
    }

    pub(crate) fn has_only_failed(&self) -> bool {
        self.errors > 0 && self.labelled == 0
    }

    /// Adds all but the tallies.
    pub(crate) fn merge(&mut self, more: Summary) {
        self.records += more.records;
        self.errors += more.errors;
        self.labelled += more.labelled;
        self.kept += more.kept;
        self.engine_failures += more.engine_failures;
        self.stats.merge(more.stats);
    }
}
