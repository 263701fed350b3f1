//! Text and numbers as people write and read them.

use std::borrow::Cow;

/// A user's text with nothing that a terminal would obey, that turns the text round, or that XML forbids.
///
/// ```
/// assert_eq!(tactica_record::printable("a\u{1b}[2J\u{202e}é"), "a\u{fffd}[2J\u{fffd}é");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unfit) { text.replace(is_unfit, "\u{fffd}").into() } else { text.into() }
}

/// The same for a whole file or message, which keeps its line ends and tabs.
pub fn printable_lines(text: &str) -> String {
    text.replace(|letter| is_unfit(letter) && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

fn is_unfit(letter: char) -> bool {
    let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || reorders || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// A count with commas: "12,345".
pub fn thousands(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        more => format!("{},{:03}", thousands(more), count % 1000),
    }
}

/// "1 line", "2,000 lines".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// The words of an input's own `Themes`, which may have anything between them.
pub fn listed_keys(themes: &str) -> impl Iterator<Item = &str> {
    themes.split(|letter: char| !letter.is_alphanumeric())
}

/// Whether a cell that should hold a number is a gap, as people, spreadsheets and data frames write one.
///
/// ```
/// assert!([" ", "—", "NaN", "#N/A"].into_iter().all(tactica_record::is_blank));
/// assert!(!tactica_record::is_blank("M3"));
/// ```
pub fn is_blank(cell: &str) -> bool {
    const BLANKS: [&str; 10] = ["", "-", "–", "—", "?", "null", "none", "na", "n/a", "nan"];
    let cell = cell.trim().trim_start_matches('#');
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

/// A table with a name and some cells in each row. The `columns` say how many cells are shown, and each is as wide as
/// its heading, or else `least_width`.
///
/// ```
/// let table = tactica_record::table("theme", &["lines"], 6, [("fork", [12, 3])]);
/// assert_eq!(table, "theme   lines\nfork       12\n");
/// ```
pub fn table<'a>(
    title: &'a str,
    columns: &[&str],
    least_width: usize,
    rows: impl IntoIterator<Item = (&'a str, impl IntoIterator<Item = impl ToString>)>,
) -> String {
    let mut lines: Vec<(&str, Vec<String>)> =
        vec![(title, columns.iter().map(ToString::to_string).collect())];
    for (name, cells) in rows {
        lines.push((name, cells.into_iter().map(|cell| cell.to_string()).collect()));
    }
    let width = lines.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let mut table = String::new();
    for (name, cells) in lines {
        table += &format!("{name:width$}");
        for (cell, heading) in cells.iter().zip(columns) {
            table += &format!("  {cell:>0$}", heading.len().max(least_width));
        }
        table.push('\n');
    }
    table
}
