//! Many lines on one web page.

mod accepted;
mod answer;
mod census;
mod data;
mod entry;
mod games;

use std::fmt;

use tactica_record::{AnnotatedGame, Habits, thousands};

use self::census::Census;
pub use self::entry::Entry;
use self::entry::Subject;
use crate::text::escaped;

/// The page, with a `{{slot}}` for each part that is filled in.
const PAGE: &str = include_str!("../../assets/report.html");
/// These two are built from `web/src/report`.
const STYLES: &str = include_str!("../../assets/report.css");
const SCRIPT: &str = include_str!("../../assets/report.js");

/// One self-contained HTML page that works offline: a board for each line, a chart of the themes, a
/// filter, a training mode and a worksheet to print.
///
/// ```
/// use tactica::Line;
/// use tactica_render::{Entry, Report};
///
/// let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+")?;
/// let mut report = Report::new("Forks & pins");
/// report.push(Entry::line("1", &tactica::tag(&line)).detail("Rating", "900"));
/// assert!(report.to_string().contains("<h1>Forks &amp; pins</h1>"));
/// assert_eq!(report.size_notice(), None);
/// # Ok::<(), tactica::ReplayError>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Report {
    title: String,
    notes: Vec<String>,
    entries: Vec<Entry>,
    omitted: usize,
    games: Vec<AnnotatedGame>,
    omitted_games: usize,
    census: Census,
}

impl Report {
    /// The most entries that a page shows, which keeps it small enough to send and to open on a phone.
    /// Later ones count in the chart only, so memory does not grow with the input.
    pub const MAX_LINES: usize = 5000;

    /// The same for annotated games.
    pub const MAX_GAMES: usize = 200;

    /// A report with no entries.
    pub fn new(title: &str) -> Report {
        Report { title: title.to_owned(), ..Report::default() }
    }

    /// Adds a remark under the title.
    pub fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }

    /// Shows a player's habits.
    pub fn habits(&mut self, habits: Habits) {
        self.census.habits = Some(habits);
    }

    /// Adds an entry at the end.
    pub fn push(&mut self, entry: Entry) {
        self.census.add(&entry.subject);
        match entry.subject {
            Subject::Game(game) if self.games.len() < Report::MAX_GAMES => self.games.push(*game),
            Subject::Game(_) => self.omitted_games += 1,
            _ if self.entries.len() < Report::MAX_LINES => self.entries.push(entry),
            _ => self.omitted += 1,
        }
    }

    /// How many entries came after the first [`MAX_LINES`](Report::MAX_LINES).
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// What the page says of its size, if it omits entries.
    pub fn size_notice(&self) -> Option<String> {
        if self.omitted_games > 0 {
            return Some(format!(
                "This page shows the first {} of {} games. To see the others, choose them with --last, --since or --until.",
                self.games.len(),
                thousands((self.games.len() + self.omitted_games) as u64)
            ));
        }
        if self.omitted == 0 {
            return None;
        }
        Some(format!(
            "This page shows the first {} of {} lines, and its chart counts them all. To see the others, \
                 choose a theme with --theme or split the input.",
            thousands(self.entries.len() as u64),
            thousands((self.entries.len() + self.omitted) as u64)
        ))
    }

    fn fill(&self, f: &mut fmt::Formatter<'_>, slot: &str) -> fmt::Result {
        match slot {
            "title" if self.title.trim().is_empty() => f.write_str("Tactics"),
            "title" => f.write_str(&escaped(&self.title)),
            "notes" => {
                let mut notes = self.size_notice().into_iter().chain(self.notes.iter().cloned());
                notes.try_for_each(|note| writeln!(f, r#"<p class="notice">{}</p>"#, escaped(&note)))
            }
            "styles" => f.write_str(STYLES),
            "census" => f.write_str(&script_safe(self.census.data())),
            // Straight from their type, since the order of a finding's roles decides their marks.
            "games" => f.write_str(&script_safe(serde_json::to_string(&self.games).map_err(|_| fmt::Error)?)),
            "entries" => {
                f.write_str("[")?;
                for (index, entry) in self.entries.iter().enumerate() {
                    write!(
                        f,
                        "{}{}",
                        if index > 0 { ",\n" } else { "" },
                        script_safe(data::entry(entry, index))
                    )?;
                }
                f.write_str("]")
            }
            "script" => f.write_str(SCRIPT),
            _ => write!(f, "{{{{{slot}}}}}"),
        }
    }
}

/// JSON that cannot end its `<script>` element or open a comment in it.
fn script_safe(data: impl ToString) -> String {
    data.to_string().replace('<', "\\u003c")
}

impl Extend<Entry> for Report {
    fn extend<I: IntoIterator<Item = Entry>>(&mut self, entries: I) {
        entries.into_iter().for_each(|entry| self.push(entry));
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = PAGE;
        while let Some((text, after)) = rest.split_once("{{")
            && let Some((slot, after)) = after.split_once("}}")
        {
            f.write_str(text)?;
            self.fill(f, slot)?;
            rest = after;
        }
        f.write_str(rest)
    }
}
