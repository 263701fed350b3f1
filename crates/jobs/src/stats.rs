//! How often each theme occurs, beside the input's own labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tactica_record::{Key, listed_keys};

/// How many headlines the closing count names.
const TOP_HEADLINES: usize = 5;

#[derive(Debug, Default, Clone, Copy)]
struct Counts {
    headline: u64,
    ours: u64,
    theirs: u64,
    both: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Stats {
    themes: BTreeMap<Key, Counts>,
    has_theirs: bool,
}

impl Stats {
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

    pub(crate) fn merge(&mut self, other: Stats) {
        self.has_theirs |= other.has_theirs;
        for (key, more) in other.themes {
            let counts = self.themes.entry(key).or_default();
            counts.headline += more.headline;
            counts.ours += more.ours;
            counts.theirs += more.theirs;
            counts.both += more.both;
        }
    }

    /// "mate 31%, fork 12%", of so many `lines`.
    pub(crate) fn top_headlines(&self, lines: u64) -> Option<String> {
        let top = self.ranked(|counts| counts.headline).into_iter().filter(|(_, counts)| counts.headline > 0);
        let top: Vec<_> = top
            .take(TOP_HEADLINES)
            .map(|(key, counts)| format!("{key} {:.0}%", share(counts.headline, lines)))
            .collect();
        if top.is_empty() { None } else { Some(top.join(", ")) }
    }

    pub(crate) fn table(&self, lines: u64) -> String {
        let width = self.themes.keys().map(|key| key.len()).fold("theme".len(), usize::max);
        let row = |key: &str, cells: [String; 5]| {
            let shown = cells.iter().take(if self.has_theirs { 5 } else { 3 });
            format!("{key:width$}{}\n", shown.map(|cell| format!("  {cell:>8}")).collect::<String>())
        };
        let mut table =
            row("theme", ["lines", "share", "headline", "in input", "in both"].map(str::to_owned));
        for (key, counts) in self.ranked(|counts| counts.ours) {
            let [ours, headline, theirs, both] =
                [counts.ours, counts.headline, counts.theirs, counts.both].map(|count| count.to_string());
            table += &row(key, [ours, format!("{:.1}%", share(counts.ours, lines)), headline, theirs, both]);
        }
        table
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
