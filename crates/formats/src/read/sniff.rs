//! Tells a format by its first lines.

use memchr::{memchr, memmem};

use super::{InputFormat, Window, cut_rest, trim_blank};
use crate::csv::DELIMITERS;
use crate::error::Unusable;
use crate::lichess::Likeness;

/// More of a line than is needed to tell a format.
const LONG_LINE: usize = 64 << 10;

/// How a game begins, up to the value of its first tag.
const EVENT: &[u8] = b"\n[Event \"";

/// Files that people take for one of ours, by their first bytes.
const FOREIGN: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "a zip archive or a workbook; unpack it, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file; save it as CSV or plain text"),
    (b"BZh91AY&SY", "packed with bzip2; unpack it first, as with `bzcat FILE | tactica tag`"),
    (b"\xfd7zXZ", "packed with xz; unpack it first, as with `xzcat FILE | tactica tag`"),
    (b"PAR1\x15", "a Parquet file; export it as CSV or JSON Lines"),
];

/// The format of what is in the window, which is `named` if the user or the extension names one.
pub(super) fn format(window: &mut Window, named: Option<InputFormat>) -> Result<InputFormat, Unusable> {
    let length = window.find(&cut_opening)?.unwrap_or(window.text().len());
    let opening = &window.text()[..length];
    if let Some((_, what)) = FOREIGN.iter().find(|(magic, _)| opening.starts_with(magic)) {
        return Err(Unusable::Foreign(what));
    }
    if opening.iter().take(4).any(|&byte| byte == 0) {
        return Err(Unusable::Binary);
    }
    let opening = String::from_utf8_lossy(opening);
    let first = opening.lines().map(trim_blank).next_back().unwrap_or_default();
    // In the cell of a sheet, the quotes are doubled.
    let has_games = || {
        let mut values = memmem::find_iter(window.text(), EVENT).map(|at| &window.text()[at + EVENT.len()..]);
        values.any(|value| !value.starts_with(b"\"") || value.starts_with(b"\"]"))
    };
    Ok(named.unwrap_or_else(|| match by_first_line(first) {
        InputFormat::Csv if has_games() => InputFormat::Pgn,
        format => format,
    }))
}

/// Whether a file opens as JSON does, whatever its name.
pub(super) fn is_json(window: &Window) -> bool {
    let opening = String::from_utf8_lossy(&window.text()[..window.text().len().min(LONG_LINE)]);
    by_first_line(trim_blank(&opening).lines().next().unwrap_or_default()) == InputFormat::Jsonl
}

/// What the keys of the first object of JSON say of Lichess.
pub(super) fn json_likeness(window: &mut Window) -> Likeness {
    let cut = |text: &[u8], at_end: bool| memchr(b'}', text).or(cut_rest(text, at_end));
    window.look_ahead(&cut);
    let first = String::from_utf8_lossy(&window.text()[..cut(window.text(), true).unwrap_or_default()]);
    Likeness::of(first.split('"'))
}

/// Whether JSON has the keys of a game near its start.
pub(super) fn holds_json_games(window: &Window) -> bool {
    [&b"\"pgn\""[..], b"\"players\"", b"\"time_class\""]
        .iter()
        .any(|key| memmem::find(window.text(), key).is_some())
}

/// Whether a file that does not look like PGN has a board near its start. Bare moves have none.
pub(super) fn holds_positions(window: &Window) -> bool {
    let mut words = window.text().split(|byte| !(byte.is_ascii_alphanumeric() || *byte == b'/'));
    words.any(|word| word.iter().filter(|&&byte| byte == b'/').count() == 7)
}

/// Cuts after the first line that is neither blank nor a remark.
fn cut_opening(text: &[u8], at_end: bool) -> Option<usize> {
    let mut length = 0;
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        length += line.len();
        // A document of JSON may be one line of any length.
        let is_whole = line.ends_with(b"\n") || line.len() > LONG_LINE;
        if is_whole && !matches!(line.trim_ascii().first(), None | Some(b'#' | b'%' | b';')) {
            return Some(length);
        }
    }
    cut_rest(text, at_end)
}

fn opens_array(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['{', ']']))
}

fn by_first_line(line: &str) -> InputFormat {
    let opens_object = |rest: &str| rest.is_empty() || rest.trim_start().starts_with(['"', '}']);
    if opens_array(line) || line.strip_prefix('{').is_some_and(opens_object) {
        InputFormat::Jsonl
    } else if is_epd(line) {
        InputFormat::Epd
    } else if line.starts_with(['[', '{']) || (line.starts_with("1.") && !line.contains('/')) {
        InputFormat::Pgn
    } else {
        InputFormat::Csv
    }
}

/// A FEN that is followed by an operation or by nothing, and not by a separator.
fn is_epd(line: &str) -> bool {
    let is_counter = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let words: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).take(6).collect();
    let (fields, rest) = words.split_at(words.len().min(4));
    let mut fen = fields.iter().chain(rest.iter().take_while(|word| is_counter(word)));
    fields.first().is_some_and(|board| board.matches('/').count() == 7 && !board.starts_with('"'))
        && fen.all(|word| !word.bytes().any(|byte| DELIMITERS.contains(&byte)))
}
