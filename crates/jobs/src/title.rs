//! The title of a job's HTML page.

use crate::Source;

/// How many files the title names.
const NAMED_FILES: usize = 3;

/// A title from the names of the files.
pub(crate) fn of(sources: &[Source]) -> String {
    let names: Vec<_> = sources.iter().filter_map(Source::title).collect();
    match names.len() {
        0 => "Tactics".to_owned(),
        1..=NAMED_FILES => names.join(", "),
        count => format!("{} and {} more files", names[0], count - 1),
    }
}
