//! The tokens of PGN. They serve both to cut a file into games and to parse each, so the two cannot disagree.
//!
//! The text is bytes, since it is cut before it is decoded. No token starts or ends inside a character.

use std::ops::Range;

use memchr::{memchr, memchr2};

use super::{result, tag};

/// White space beyond ASCII's, with the byte-order mark of a joined file.
const WIDE_SPACES: [char; 4] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{2060}'];

/// The ranges are of the text that was scanned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Kind {
    Tag(tag::Tag),
    /// What was meant for a tag, up to the end of its line.
    BadTag,
    Comment(Range<usize>),
    /// A comment that the text, or the game, ends inside.
    OpenComment,
    Open,
    Close,
    /// `$` and a number.
    Glyph,
    /// The result in its standard spelling.
    Result(&'static str),
    /// A move, a move number, a sign such as `+-`, or nonsense.
    Word,
    /// A bracket or a `$` that belongs to nothing.
    Stray,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    /// How many line ends stand between it and the token before. The first token has one more.
    pub(super) line_ends: usize,
}

/// Where the moves are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Game,
    /// A cell or a string. It has no tags, `;` and `|` stand between moves, and `[` opens a variation.
    Cell,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a [u8],
    at: usize,
    dialect: Dialect,
    first_tag: Option<&'a [u8]>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a [u8], dialect: Dialect) -> Tokens<'a> {
        Tokens { text, at: 0, dialect, first_tag: None }
    }

    /// Whether a tag of this name is one with which games begin here.
    pub(super) fn opens_games(&self, name: &[u8]) -> bool {
        name.eq_ignore_ascii_case(b"Event") || self.first_tag == Some(name)
    }

    /// The length of the space or separator at `at`, or 0.
    fn space(&self, at: usize) -> usize {
        match self.text.get(at) {
            Some(b' ' | b'\t'..=b'\r' | 0x1a) => 1,
            // NULs are left at the edge of a line. Inside one they are damage, and must not part a move.
            Some(0) if !self.text[..at].ends_with(&[0]) => {
                let nuls = self.text[at..].iter().take_while(|&&byte| byte == 0).count();
                let edges = [self.text[..at].last(), self.text.get(at + nuls)];
                if edges.iter().any(|edge| matches!(edge, None | Some(b'\n'))) { nuls } else { 0 }
            }
            Some(b';' | b'|' | b'\'' | b'"') if self.dialect == Dialect::Cell => 1,
            Some(0xc2..) => tag::first_char(&self.text[at..])
                .filter(|c| {
                    c.is_whitespace() || WIDE_SPACES.contains(c) || *c == '→' && self.dialect == Dialect::Cell
                })
                .map_or(0, char::len_utf8),
            _ => 0,
        }
    }

    fn ends_word(&self, at: usize) -> bool {
        match self.text.get(at) {
            Some(b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.') => false,
            None | Some(b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b'*') => true,
            Some(_) => self.space(at) > 0,
        }
    }

    fn line_end(&self, from: usize) -> usize {
        memchr(b'\n', &self.text[from..]).map_or(self.text.len(), |length| from + length)
    }

    /// The token at `start`, and where it ends.
    fn token(&self, start: usize, starts_line: bool) -> (Kind, usize) {
        let (rest, is_game) = (&self.text[start..], self.dialect == Dialect::Game);
        match rest {
            [b'{', ..] => self.comment(start),
            [b';', ..] | [b'%', ..] if is_game && (rest[0] == b';' || starts_line) => {
                let end = self.line_end(start);
                (Kind::Comment(start + 1..end), end)
            }
            [b'[', b'%', ..] if is_game => (Kind::Stray, start + 1),
            [b'[', ..] if is_game => match tag::read(self.text, start) {
                Some((tag, end)) => (Kind::Tag(tag), end),
                None => (Kind::BadTag, self.line_end(start)),
            },
            [b'(' | b'[', ..] => (Kind::Open, start + 1),
            [b']', ..] if is_game => (Kind::Stray, start + 1),
            [b')' | b']', ..] => (Kind::Close, start + 1),
            [b'*', ..] => (Kind::Result("*"), start + 1),
            [b'$', digits @ ..]
                if let length @ 1.. = digits.iter().take_while(|b| b.is_ascii_digit()).count() =>
            {
                (Kind::Glyph, start + 1 + length)
            }
            [b'}' | b'$', ..] => (Kind::Stray, start + 1),
            _ if is_game
                && starts_line
                && tag::lacks_its_bracket(&self.text[start..self.line_end(start)]) =>
            {
                (Kind::BadTag, self.line_end(start))
            }
            _ => match result::read(rest).filter(|(_, length)| self.ends_word(start + length)) {
                Some((result, length)) => (Kind::Result(result), start + length),
                None => (Kind::Word, self.word_end(start)),
            },
        }
    }

    /// A comment that was left open must not swallow the games below it, so it stops at a tag that begins one.
    fn comment(&self, start: usize) -> (Kind, usize) {
        let (mut at, mut after_blank) = (start, false);
        while let Some(length) = memchr2(b'}', b'\n', &self.text[at + 1..]) {
            at += 1 + length;
            if self.text[at] == b'}' {
                return (Kind::Comment(start + 1..at), at + 1);
            }
            let mut first = at + 1;
            while self.text.get(first) != Some(&b'\n') && self.space(first) > 0 {
                first += self.space(first);
            }
            if let Some((tag, end)) = tag::read(self.text, first).filter(|(tag, _)| tag.is_quoted)
                && (after_blank || self.opens_games(&self.text[tag.name]))
                && self.text[end..self.line_end(end)].trim_ascii().is_empty()
            {
                return (Kind::OpenComment, at);
            }
            after_blank = self.text.get(first) == Some(&b'\n');
        }
        (Kind::OpenComment, self.text.len())
    }

    fn word_end(&self, start: usize) -> usize {
        let from = |start| (start..self.text.len()).find(|&at| self.ends_word(at)).unwrap_or(self.text.len());
        let end = from(start + 1);
        match self.text[end - 1..] {
            // Older books write a promotion as `e8(Q)`.
            [b'1' | b'8', b'(', b'A'..=b'Z', b')', ..] => from(end + 3),
            _ => end,
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let mut line_ends = usize::from(self.at == 0);
        while let length @ 1.. = self.space(self.at) {
            line_ends += usize::from(self.text[self.at] == b'\n');
            self.at += length;
        }
        let start = self.at;
        if start >= self.text.len() {
            return None;
        }
        let (kind, end) = self.token(start, line_ends > 0);
        if let Kind::Tag(tag) = &kind {
            self.first_tag.get_or_insert(&self.text[tag.name.clone()]);
        }
        self.at = end;
        Some(Token { kind, span: start..end, line_ends })
    }
}
