//! One tag, as programs write it and as people type it.

use std::borrow::Cow;
use std::ops::Range;

/// The quotes that word processors put for `"`, and the apostrophe.
const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: Range<usize>,
    pub(super) value: Range<usize>,
    pub(super) is_quoted: bool,
}

/// The first character of `text`, if it is whole.
pub(super) fn first_char(text: &[u8]) -> Option<char> {
    text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn quote_at(text: &[u8], at: usize) -> Option<char> {
    match *text.get(at)? {
        byte @ (b'"' | b'\'') => Some(byte.into()),
        0xc2.. => first_char(&text[at..]).filter(|c| QUOTES.contains(c)),
        _ => None,
    }
}

fn after_blanks(text: &[u8], mut at: usize) -> usize {
    loop {
        match text[at..] {
            [b' ' | b'\t', ..] => at += 1,
            [0xc2, 0xa0, ..] => at += 2,
            _ => return at,
        }
    }
}

/// The tag whose `[` is at `start`, and where it ends. It lies on one line.
pub(super) fn read(text: &[u8], start: usize) -> Option<(Tag, usize)> {
    if text.get(start) != Some(&b'[') {
        return None;
    }
    let name_start = after_blanks(text, start + 1);
    let ends_name = |&at: &usize| {
        matches!(text[at], b'\n' | b'[' | b']') || after_blanks(text, at) > at || quote_at(text, at).is_some()
    };
    let name = name_start..(name_start..text.len()).find(ends_name).filter(|&end| end > name_start)?;
    let at = after_blanks(text, name.end);
    match quote_at(text, at) {
        Some(quote) => {
            let (value, end) = quoted(text, at + quote.len_utf8(), quote)?;
            Some((Tag { name, value, is_quoted: true }, end))
        }
        None => {
            let close = at + text[at..].iter().position(|byte| b"[]\"\n".contains(byte))?;
            let value = at..at + text[at..close].trim_ascii_end().len();
            if text[close] != b']' || !is_standard_name(&text[name.clone()]) || value.is_empty() {
                return None;
            }
            Some((Tag { name, value, is_quoted: false }, close + 1))
        }
    }
}

fn is_standard_name(name: &[u8]) -> bool {
    name.first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
}

/// The value ends at a quote before `]`, since many programs do not escape the quotes inside it.
fn quoted(text: &[u8], start: usize, opening: char) -> Option<(Range<usize>, usize)> {
    // After a straight quote, a curly one closes the value only if no straight one does before the next tag.
    let (mut at, mut odd) = (start, None);
    loop {
        match text[at..] {
            [] | [b'\n', ..] => return odd,
            [b'[', ..] if odd.is_some() => return odd,
            // A backslash that ends the value, as in a Windows path, escapes nothing.
            [b'\\', b'"', b']'] | [b'\\', b'"', b']', b'\n', ..] => {}
            [b'\\', b'"' | b'\\', ..] => at += 1,
            _ if let Some(quote) = quote_at(text, at)
                && let close = after_blanks(text, at + quote.len_utf8())
                && text.get(close) == Some(&b']') =>
            {
                if opening != '"' || quote == '"' {
                    return Some((start..at, close + 1));
                }
                if quote != '\'' {
                    odd.get_or_insert((start..at, close + 1));
                }
            }
            _ => {}
        }
        at += 1;
    }
}

/// Whether a line is a tag but for its `[`.
pub(super) fn lacks_its_bracket(line: &[u8]) -> bool {
    let name = line.split(|&byte| byte == b' ').next().unwrap_or_default();
    line.trim_ascii_end().ends_with(b"\"]")
        && is_standard_name(name)
        && line[name.len()..].starts_with(b" \"")
}

/// Takes the backslashes off `\"` and `\\`.
pub(crate) fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return Cow::Borrowed(value);
    }
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}
