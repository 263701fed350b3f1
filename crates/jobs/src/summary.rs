//! The counts of a job: its records, and how often each theme occurs beside the input's own labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tactica_formats::{habits_table, tally_table};
use tactica_record::{Habits, Key, counted, listed_keys, table};
use tactica_review::{HabitTally, Tally};

use crate::Watcher;
use crate::watcher::Notice;

/// How many headlines the closing count names.
const TOP_HEADLINES: usize = 5;

#[derive(Debug, Default, Clone, Copy)]
struct Counts {
    headline: u64,
    ours: u64,
    theirs: u64,
    both: u64,
}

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
    themes: BTreeMap<Key, Counts>,
    /// Whether the input has `Themes` of its own.
    has_theirs: bool,
    pub(crate) tally: Tally,
    pub(crate) habits: HabitTally,
}

impl Summary {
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

    pub(crate) fn add_headline(&mut self, headline: impl Iterator<Item = Key>) {
        headline.for_each(|key| self.themes.entry(key).or_default().headline += 1);
    }

    /// Counts our themes, and those of the input's own `Themes` that are in our vocabulary.
    pub(crate) fn add_themes(&mut self, ours: &[Key], theirs: Option<&str>) {
        ours.iter().for_each(|key| self.themes.entry(key.clone()).or_default().ours += 1);
        let Some(theirs) = theirs else { return };
        self.has_theirs = true;
        let mut keys: Vec<_> = listed_keys(theirs).collect();
        keys.sort_unstable();
        for key in tactica::themes().map(|theme| theme.key()).filter(|key| keys.binary_search(key).is_ok()) {
            let counts = self.themes.entry(key.into()).or_default();
            counts.theirs += 1;
            counts.both += u64::from(ours.contains(&key.into()));
        }
    }

    /// Adds all but the tallies.
    pub(crate) fn merge(&mut self, other: Summary) {
        self.records += other.records;
        self.errors += other.errors;
        self.labelled += other.labelled;
        self.kept += other.kept;
        self.engine_failures += other.engine_failures;
        self.has_theirs |= other.has_theirs;
        for (key, more) in other.themes {
            let counts = self.themes.entry(key).or_default();
            counts.headline += more.headline;
            counts.ours += more.ours;
            counts.theirs += more.theirs;
            counts.both += more.both;
        }
    }

    /// The commonest headlines, as "mate 31%, fork 12%", if there is any.
    pub fn top_headlines(&self) -> Option<String> {
        let top = self.ranked(|counts| counts.headline).into_iter().filter(|(_, counts)| counts.headline > 0);
        let top: Vec<_> = top
            .take(TOP_HEADLINES)
            .map(|(key, counts)| format!("{key} {:.0}%", share(counts.headline, self.kept)))
            .collect();
        if top.is_empty() { None } else { Some(top.join(", ")) }
    }

    /// A table of how often each theme occurs, beside the input's own `Themes`. The job must
    /// [count them](crate::Job::counts_themes).
    pub fn themes_table(&self) -> String {
        let columns =
            &["lines", "share", "headline", "in input", "in both"][..if self.has_theirs { 5 } else { 3 }];
        let rows = self.ranked(|counts| counts.ours).into_iter().map(|(key, counts)| {
            let [ours, headline, theirs, both] =
                [counts.ours, counts.headline, counts.theirs, counts.both].map(|count| count.to_string());
            (key, [ours, format!("{:.1}%", share(counts.ours, self.kept)), headline, theirs, both])
        });
        table("theme", columns, 8, rows)
    }

    fn ranked(&self, by: impl Fn(&Counts) -> u64) -> Vec<(&str, Counts)> {
        let mut rows: Vec<_> = self.themes.iter().map(|(key, counts)| (&**key, *counts)).collect();
        rows.sort_by_key(|(_, counts)| Reverse(by(counts)));
        rows
    }
}

fn share(count: u64, lines: u64) -> f64 {
    100.0 * count as f64 / lines.max(1) as f64
}
