//! How often each theme occurs, beside the input's own labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indicatif::HumanCount;
use tactica::Verdict;
use tactica_formats::Record;

use crate::console::counted;
use crate::pipeline::Totals;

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
pub struct Stats {
    themes: BTreeMap<&'static str, Counts>,
    lines: u64,
    has_theirs: bool,
}

impl Stats {
    pub fn add_headline(&mut self, verdict: &Verdict) {
        self.lines += 1;
        verdict
            .headline()
            .iter()
            .for_each(|finding| self.themes.entry(finding.motif()).or_default().headline += 1);
    }

    /// Counts the themes, and those of the record's own `Themes` that are in our vocabulary.
    pub fn add_themes(&mut self, record: &Record, verdict: &Verdict) {
        verdict.themes().for_each(|key| self.themes.entry(key).or_default().ours += 1);
        let Some(theirs) = record.field("Themes") else { return };
        self.has_theirs = true;
        let mut keys: Vec<_> = theirs.split(|c: char| !c.is_alphanumeric()).collect();
        keys.sort_unstable();
        for key in tactica::themes().map(|theme| theme.key()).filter(|key| keys.binary_search(key).is_ok()) {
            let counts = self.themes.entry(key).or_default();
            counts.theirs += 1;
            counts.both += u64::from(verdict.has(key));
        }
    }

    pub fn merge(&mut self, other: Stats) {
        self.lines += other.lines;
        self.has_theirs |= other.has_theirs;
        for (key, more) in other.themes {
            let counts = self.themes.entry(key).or_default();
            counts.headline += more.headline;
            counts.ours += more.ours;
            counts.theirs += more.theirs;
            counts.both += more.both;
        }
    }

    /// "1,000 lines, 2 errors. Top headlines: mate 31%, fork 12%."
    pub fn closing_count(&self, totals: Totals, is_filtered: bool) -> String {
        let kept = if is_filtered { format!(", {} kept", HumanCount(self.lines)) } else { String::new() };
        let top = self.ranked(|counts| counts.headline).into_iter().filter(|(_, counts)| counts.headline > 0);
        let top: Vec<_> = top
            .take(TOP_HEADLINES)
            .map(|(key, counts)| format!("{key} {:.0}%", self.share(counts.headline)))
            .collect();
        let top = if top.is_empty() { String::new() } else { format!(" Top headlines: {}.", top.join(", ")) };
        format!("{}{kept}, {}.{top}\n", counted(totals.records, "line"), counted(totals.errors, "error"))
    }

    pub fn table(&self) -> String {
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
            table += &row(key, [ours, format!("{:.1}%", self.share(counts.ours)), headline, theirs, both]);
        }
        table
    }

    fn ranked(&self, by: impl Fn(&Counts) -> u64) -> Vec<(&'static str, Counts)> {
        let mut rows: Vec<_> = self.themes.iter().map(|(key, counts)| (*key, *counts)).collect();
        rows.sort_by_key(|(_, counts)| Reverse(by(counts)));
        rows
    }

    fn share(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.lines.max(1) as f64
    }
}
