//! Compares the names of columns, keys and tags as people write them.

/// Whether a field's name is `key`, whatever its letter case and its spaces, dashes or underscores.
pub(crate) fn is_named(name: &str, key: &str) -> bool {
    let letters = name.chars().filter(|c| !(c.is_whitespace() || matches!(c, '_' | '-' | '\u{feff}')));
    letters.map(|c| c.to_ascii_lowercase()).eq(key.chars().map(|c| c.to_ascii_lowercase()))
}
