//! The counts behind a report's chart. They cover every entry, shown or not.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tactica::{Class, Theme, Verdict};
use tactica_review::Tally;

use super::entry::Subject;

#[derive(Debug, Clone, Default)]
pub(super) struct Census {
    lines: u64,
    moments: u64,
    errors: u64,
    themes: BTreeMap<&'static str, Count>,
    tally: Tally,
}

#[derive(Debug, Clone)]
struct Count {
    theme: &'static Theme,
    lines: u64,
    headlines: u64,
}

impl Census {
    pub(super) fn add(&mut self, subject: &Subject) {
        match subject {
            Subject::Line(verdict) => {
                self.lines += 1;
                self.add_themes(verdict);
            }
            Subject::Moment(moment, player) => {
                self.moments += 1;
                self.add_themes(moment.verdict());
                self.tally.add(moment, player.unwrap_or(moment.player()));
            }
            Subject::Error(_) => self.errors += 1,
        }
    }

    fn add_themes(&mut self, verdict: &Verdict) {
        for key in verdict.themes() {
            // A finding knows its theme even if the registry does not.
            let found = verdict.motifs().iter().find(|finding| finding.motif() == key);
            let Some(theme) = found.map(|finding| finding.theme()).or_else(|| tactica::theme(key).ok())
            else {
                continue;
            };
            let count = self.themes.entry(key).or_insert(Count { theme, lines: 0, headlines: 0 });
            count.lines += 1;
            count.headlines += u64::from(verdict.headline().iter().any(|finding| finding.motif() == key));
        }
    }

    pub(super) fn data(&self) -> Value {
        let themes = self.themes.values().map(|Count { theme, lines, headlines }| {
            let class = match theme.class() {
                Class::Motif => "motif",
                Class::Pattern => "pattern",
                _ => "convention",
            };
            json!({
                "key": theme.key(), "name": theme.name(), "definition": theme.definition(),
                "class": class, "lines": lines, "headlines": headlines,
            })
        });
        let tally = self.tally.rows().into_iter().map(
            |row| json!({ "key": row.theme.key(), "found": row.found, "missed": row.missed, "allowed": row.allowed }),
        );
        json!({
            "lines": self.lines, "moments": self.moments, "errors": self.errors,
            "themes": themes.collect::<Vec<_>>(), "tally": tally.collect::<Vec<_>>(),
        })
    }
}
