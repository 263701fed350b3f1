//! The counts behind a report's chart. They cover every entry, shown or not.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tactica::{Class, Theme};
use tactica_record::{Habits, Key, Record, StoredFinding};
use tactica_review::Tally;

use super::entry::Subject;

#[derive(Debug, Clone, Default)]
pub(super) struct Census {
    lines: u64,
    moments: u64,
    errors: u64,
    games: u64,
    pub(super) habits: Option<Habits>,
    themes: BTreeMap<Key, Count>,
    /// The names of suppressed motifs, which are no themes of their lines.
    names: BTreeMap<Key, String>,
    tally: Tally,
}

#[derive(Debug, Clone)]
struct Count {
    /// A stored record may have a key that this vocabulary lacks.
    theme: Option<&'static Theme>,
    lines: u64,
    headlines: u64,
}

impl Census {
    pub(super) fn add(&mut self, subject: &Subject) {
        let (record, player) = match subject {
            Subject::Tagged(record, player) => (record, player),
            Subject::Position(_) => return self.lines += 1,
            Subject::Error(_) => return self.errors += 1,
            Subject::Game(game) => {
                let lines = game.moves.iter().flat_map(|made| [&made.line, &made.refutation, &made.better]);
                lines.flatten().for_each(|line| self.add_themes(line));
                return self.games += 1;
            }
        };
        *(if record.moment.is_some() { &mut self.moments } else { &mut self.lines }) += 1;
        self.tally.add_record(record, *player);
        self.add_themes(record);
    }

    fn add_themes(&mut self, record: &Record) {
        for found in record.suppressed.iter().map(|dropped| &dropped.finding) {
            self.names.entry(found.motif.clone()).or_insert_with(|| found.name().to_owned());
        }
        for key in &record.themes {
            let count = self.themes.entry(key.clone()).or_insert_with(|| {
                // A finding knows its theme even if the registry does not.
                let found = record.motifs.iter().find(|finding| finding.motif == *key);
                Count {
                    theme: found.map_or_else(|| key.theme(), StoredFinding::theme),
                    lines: 0,
                    headlines: 0,
                }
            });
            count.lines += 1;
            count.headlines += u64::from(record.headline.contains(key));
        }
    }

    pub(super) fn data(&self) -> Value {
        let themes = self.themes.iter().map(|(key, Count { theme, lines, headlines })| {
            let class = match theme.map(Theme::class) {
                Some(Class::Motif) | None => "motif",
                Some(Class::Pattern) => "pattern",
                _ => "convention",
            };
            json!({
                "key": key, "name": theme.map_or(&**key, |theme| theme.name()),
                "definition": theme.map_or("", Theme::definition),
                "class": class, "lines": lines, "headlines": headlines,
            })
        });
        // The chart's rows filter the page by their key, so each must be a theme that the page has.
        let rows =
            self.tally.rows().into_iter().filter(|row| self.themes.contains_key(&row.theme.key().into()));
        let tally = rows.map(
            |row| json!({ "key": row.theme.key(), "found": row.found, "missed": row.missed, "allowed": row.allowed }),
        );
        let mut data = json!({
            "games": self.games,
            "lines": self.lines, "moments": self.moments, "errors": self.errors, "names": self.names,
            "themes": themes.collect::<Vec<_>>(), "tally": tally.collect::<Vec<_>>(),
        });
        if let Some(habits) = &self.habits {
            data["habits"] = json!(habits);
        }
        data
    }
}
