//! The tokens of one game.

use std::borrow::Cow;

use crate::RecordError;
use crate::error::{Fault, excerpt};

/// The ways to end a game, with the typographers' spellings.
pub(super) const RESULTS: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "*", "½-½", "1–0", "0–1", "½–½", "1/2–1/2"];

#[derive(Debug)]
pub(super) enum Token<'a> {
    Tag(&'a str, Cow<'a, str>),
    Comment(&'a str),
    Open(&'a str),
    Close(&'a str),
    Nag(u8),
    Result(&'a str),
    /// A move, a move number, a sign such as `+-`, or nonsense.
    Word(&'a str),
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\u{200b}')
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, rest: text }
    }

    /// An error on the line of `part`.
    pub(super) fn error(&self, fault: Fault, part: &str) -> RecordError {
        RecordError::from(fault).at(self.text, part)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn line_length(&self) -> usize {
        self.rest.find('\n').unwrap_or(self.rest.len())
    }

    fn starts_line(&self) -> bool {
        let before = &self.text[..self.text.len() - self.rest.len()];
        before.is_empty() || before.ends_with('\n')
    }

    fn token(&mut self, first: u8) -> Result<Token<'a>, Fault> {
        Ok(match first {
            b'{' => {
                let end = memchr::memchr(b'}', self.rest.as_bytes()).ok_or(Fault::OpenComment)?;
                Token::Comment(self.take(end + 1)[1..end].trim())
            }
            b';' => Token::Comment(self.take(self.line_length())[1..].trim()),
            b'%' if self.starts_line() => Token::Comment(self.take(self.line_length())[1..].trim()),
            b'[' => self.tag().ok_or_else(|| Fault::BadTag(excerpt(&self.rest[..self.line_length()])))?,
            b'(' => Token::Open(self.take(1)),
            b')' => Token::Close(self.take(1)),
            b'*' => Token::Result(self.take(1)),
            b'}' | b']' => return Err(Fault::Stray(self.take(1).to_owned())),
            b'$' => {
                let nag = self.take(1 + self.rest[1..].bytes().take_while(u8::is_ascii_digit).count());
                Token::Nag(nag[1..].parse().map_err(|_| Fault::Stray(excerpt(nag)))?)
            }
            _ => match self.word() {
                word if RESULTS.contains(&word) => Token::Result(word),
                word => Token::Word(word),
            },
        })
    }

    fn word(&mut self) -> &'a str {
        let ends = |c| matches!(c, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*') || is_space(c);
        let mut length = self.rest.find(ends).unwrap_or(self.rest.len());
        // Older books write a promotion as `e8(Q)`.
        if let [.., b'1' | b'8'] = self.rest.as_bytes()[..length]
            && let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = self.rest.as_bytes()[length..]
        {
            length += 3;
            length += self.rest[length..].find(ends).unwrap_or(self.rest.len() - length);
        }
        self.take(length)
    }

    /// The value ends at a quote before `]`, since many programs do not escape the quotes inside it.
    fn tag(&mut self) -> Option<Token<'a>> {
        let (name, rest) = self.rest[1..].split_once(['"', '\n'])?;
        let opens_value = self.rest[1 + name.len()..].starts_with('"');
        let name = name.trim();
        if !opens_value || name.is_empty() || name.contains(|c: char| is_space(c) || c == ']') {
            return None;
        }
        let closed = |quote: usize| rest[quote + 1..].trim_start_matches([' ', '\t']).strip_prefix(']');
        let mut at = 0;
        let after = loop {
            match rest.as_bytes()[at..] {
                [] | [b'\n', ..] => return None,
                // A backslash that ends the value, as in a Windows path, escapes nothing.
                [b'\\', b'"', b']'] | [b'\\', b'"', b']', b'\n', ..] => at += 1,
                [b'\\', b'"' | b'\\', ..] => at += 2,
                [b'"', ..] if let Some(after) = closed(at) => break after,
                _ => at += 1,
            }
        };
        self.rest = after;
        Some(Token::Tag(name, unescaped(&rest[..at])))
    }
}

fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return Cow::Borrowed(value);
    }
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\").into()
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<Token<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rest = self.rest.trim_start_matches(is_space);
        let start = self.rest;
        let token = self.token(*start.as_bytes().first()?);
        Some(token.map_err(|fault| {
            self.rest = "";
            self.error(fault, start)
        }))
    }
}
