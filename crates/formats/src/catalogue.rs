//! The catalogue of messages.

use tactica::Tagger;

/// The English template of every built-in message, as a JSON object by id. Blanks are in braces.
///
/// ```
/// assert!(tactica_formats::catalogue().contains(r#""story.Checks": "{move} gives check.""#));
/// ```
pub fn catalogue() -> String {
    let tagger = Tagger::new();
    let messages = tagger.catalogue().chain(tactica_story::game::catalogue());
    #[cfg(feature = "review")]
    let messages = messages.chain(tactica_coach::Coach::catalogue());
    format!("{:#}", messages.collect::<serde_json::Value>())
}
