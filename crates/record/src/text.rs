//! Text and numbers as people write and read them.

use std::borrow::Cow;

/// A user's text with nothing that a terminal would obey, that turns the text round, or that XML forbids.
///
/// ```
/// assert_eq!(tactica_record::printable("a\u{1b}[2J\u{202e}é"), "a\u{fffd}[2J\u{fffd}é");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    let reorders = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_unfit =
        |letter: char| letter.is_control() || reorders(letter) || matches!(letter, '\u{fffe}' | '\u{ffff}');
    if text.contains(is_unfit) { text.replace(is_unfit, "\u{fffd}").into() } else { text.into() }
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
