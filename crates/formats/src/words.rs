//! The catalogue of messages, and this crate's names for what `tactica-record` does.

use std::borrow::Cow;
use std::ops::Range;

use tactica::{Line, Tagger};
use tactica_record::Moment;

/// The English template of every built-in message, as a JSON object by id. Blanks are in braces.
///
/// ```
/// assert!(tactica_formats::catalogue().contains(r#""story.Checks": "{move} gives check.""#));
/// ```
pub fn catalogue() -> String {
    let tagger = Tagger::new();
    let messages = tagger.catalogue().chain(Moment::catalogue());
    #[cfg(feature = "review")]
    let messages = messages.chain(tactica_coach::Coach::catalogue());
    format!("{:#}", messages.collect::<serde_json::Value>())
}

/// The JSON Schema of one object of JSON Lines output: [`tactica_record::schema`].
pub fn schema() -> String {
    tactica_record::schema()
}

/// A user's text with nothing that a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    tactica_record::printable(text)
}

/// Some plies of a line as a book prints them.
pub fn numbered_moves(line: &Line, plies: Range<usize>) -> String {
    tactica_record::numbered_moves(line, plies)
}
