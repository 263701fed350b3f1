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
    text.replace(is_unfit_in_lines, "\u{fffd}")
}

/// The same for JSON, in which an escape loses nothing.
///
/// ```
/// assert_eq!(tactica_record::printable_json("[\"\u{9b}2J\u{7f}é\"]\n"), "[\"\\u009b2J\\u007fé\"]\n");
/// ```
pub fn printable_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_unfit_in_lines(letter) {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

fn is_unfit(letter: char) -> bool {
    let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_control() || reorders || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

fn is_unfit_in_lines(letter: char) -> bool {
    is_unfit(letter) && !matches!(letter, '\n' | '\t')
}

/// A count with commas: "12,345".
pub fn thousands(count: u64) -> String {
    match count / 1000 {
        0 => count.to_string(),
        more => format!("{},{:03}", thousands(more), count % 1000),
    }
}

/// The words of an input's own `Themes`, which may have anything between them.
pub fn listed_keys(themes: &str) -> impl Iterator<Item = &str> {
    themes.split(|letter: char| !letter.is_alphanumeric())
}
