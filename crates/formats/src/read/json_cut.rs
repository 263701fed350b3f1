//! Cuts JSON into its objects without parsing it: one on each line, an array of them, or the array in an
//! API's answer such as `{"games": [...]}`. A document of any size goes through, an object at a time.
//!
//! `serde_json` parses each object, but cannot find them: its `StreamDeserializer` yields nothing after the first
//! error, and takes an array as one value, which one bad element fails as a whole.

use std::io;

use memchr::memmem;

use super::{Window, cut_line, cut_rest};

/// The keys under which Chess.com and Lichess list their records.
const LIST_KEYS: [&[u8]; 2] = [b"\"games\"", b"\"puzzles\""];

const BOM: &[u8] = "\u{feff}".as_bytes();

/// What stands at the start of some text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Piece {
    Record,
    /// White space, or a comma between records.
    Gap,
    ListStart,
    /// A `]`, with the rest of the object that holds the list.
    ListEnd,
}

/// The first piece of `text` and its length, which is 0 at the end. `None` asks for more text.
pub(super) fn cut(text: &[u8], at_end: bool, in_list: bool) -> Option<(Piece, usize)> {
    let gap = gap_length(text);
    match text {
        _ if gap > 0 => Some((Piece::Gap, gap)),
        [] if at_end => Some((Piece::Gap, 0)),
        [] => None,
        _ if BOM.starts_with(text) && !at_end => None,
        [b'{', ..] => object(text, at_end, in_list),
        [b'[', rest @ ..] => match opens_list(rest) {
            None if !at_end => None,
            Some(false) => other(text, at_end, in_list),
            _ => Some((Piece::ListStart, 1)),
        },
        [b']', rest @ ..] if in_list => list_end(rest, at_end),
        _ => other(text, at_end, in_list),
    }
}

fn gap_length(text: &[u8]) -> usize {
    let mut at = 0;
    loop {
        match &text[at..] {
            [b' ' | b'\t'..=b'\r' | b',' | 0 | 0x1a | 0x1e, ..] => at += 1,
            rest if rest.starts_with(BOM) => at += BOM.len(),
            _ => return at,
        }
    }
}

/// Whether what follows a `[` is a list of objects.
fn opens_list(rest: &[u8]) -> Option<bool> {
    rest.trim_ascii_start().first().map(|first| matches!(first, b'{' | b']'))
}

/// What is no object gets its error as a record of its own.
fn other(text: &[u8], at_end: bool, in_list: bool) -> Option<(Piece, usize)> {
    let mut scan = Scan::default();
    let ends = |&byte: &u8| {
        let is_end = scan.is_outside() && matches!(byte, b',' | b']' | b'\n');
        scan.step(byte);
        is_end
    };
    let length =
        if in_list { text.iter().position(ends).or(cut_rest(text, at_end)) } else { cut_line(text, at_end) };
    Some((Piece::Record, length?))
}

fn object(text: &[u8], at_end: bool, in_list: bool) -> Option<(Piece, usize)> {
    let spans_lines = in_list || text[1..].iter().find(|byte| !matches!(byte, b' ' | b'\t')) == Some(&b'\n');
    let (mut scan, mut is_record) = (Scan::default(), false);
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            // An object that was cut short must not swallow those below it. None is indented like this.
            b'\n' if !spans_lines || text[at + 1..].starts_with(b"{\"") => return Some((Piece::Record, at)),
            b'[' if scan.depth == 1 && !scan.in_string && !is_record && names_list(&text[..at]) => {
                match opens_list(&text[at + 1..]) {
                    None if !at_end => return None,
                    Some(false) => {}
                    _ if has_fen(&text[..at]) => is_record = true,
                    _ => return Some((Piece::ListStart, at + 1)),
                }
            }
            _ => {}
        }
        scan.step(byte);
        if scan.is_outside() {
            return if in_list { Some((Piece::Record, at + 1)) } else { rest_of_line(text, at + 1, at_end) };
        }
    }
    Some((Piece::Record, cut_rest(text, at_end)?))
}

/// Text after an object is its fault, unless it is another object, as where files were joined.
fn rest_of_line(text: &[u8], end: usize, at_end: bool) -> Option<(Piece, usize)> {
    let rest = &text[end..];
    if rest.first() == Some(&b'\n') {
        return Some((Piece::Record, end));
    }
    let (gap, next) = rest.split_at(gap_length(rest));
    match next {
        _ if gap.contains(&b'\n') => Some((Piece::Record, end)),
        [b'{', ..] => Some((Piece::Record, end)),
        [] if at_end => Some((Piece::Record, end)),
        [] => None,
        _ => Some((Piece::Record, end + cut_line(rest, at_end)?)),
    }
}

/// Whether the value that follows `before` is that of one of the [`LIST_KEYS`].
fn names_list(before: &[u8]) -> bool {
    let key = before.trim_ascii_end().strip_suffix(b":").unwrap_or_default().trim_ascii_end();
    LIST_KEYS.iter().any(|known| key.ends_with(known))
}

fn has_fen(text: &[u8]) -> bool {
    [b"\"fen\"", b"\"FEN\""].iter().any(|key| memmem::find(text, *key).is_some())
}

/// `rest` follows a `]`.
fn list_end(rest: &[u8], at_end: bool) -> Option<(Piece, usize)> {
    let length = match rest.get(gap_length(rest)) {
        None if !at_end => return None,
        Some(b'}' | b'"') => {
            let mut scan = Scan { depth: 1, ..Scan::default() };
            scan.end(rest).or(cut_rest(rest, at_end))?
        }
        _ => 0,
    };
    // What has a position of its own was no mere holder of a list, and is not passed over in silence.
    Some((Piece::ListEnd, if has_fen(&rest[..length]) { 1 } else { 1 + length }))
}

/// Passes over a record that is too long, without keeping it.
pub(super) fn skip(window: &mut Window, in_list: bool) -> io::Result<()> {
    if !in_list && !window.text().starts_with(b"{\n") {
        return window.skip_line();
    }
    let mut scan = Scan::default();
    while let Some(1..) =
        window.find(&|text, at_end| if text.is_empty() { cut_rest(text, at_end) } else { Some(1) })?
    {
        let end = scan.end(window.text());
        window.consume(end.unwrap_or(window.text().len()));
        if end.is_some() {
            break;
        }
    }
    Ok(())
}

/// How deep in brackets and quotes some JSON has got.
#[derive(Default)]
struct Scan {
    depth: usize,
    in_string: bool,
    after_backslash: bool,
}

impl Scan {
    #[inline]
    fn step(&mut self, byte: u8) {
        match byte {
            _ if self.after_backslash => self.after_backslash = false,
            b'"' => self.in_string = !self.in_string,
            b'\\' => self.after_backslash = self.in_string,
            b'\n' => self.in_string = false,
            _ if self.in_string => {}
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }

    #[inline]
    fn is_outside(&self) -> bool {
        self.depth == 0 && !self.in_string
    }

    /// The length of `text` up to where all that is open has closed.
    fn end(&mut self, text: &[u8]) -> Option<usize> {
        let closes = |&byte: &u8| {
            self.step(byte);
            self.is_outside()
        };
        text.iter().position(closes).map(|last| last + 1)
    }
}
