//! What an output must not get: a terminal a user's control characters, and a copy of a file damaged text.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use tactica_record::printable_lines;

use crate::error::{Result, refuse};
use crate::{Format, Source};

/// The first place in a source with bytes that are not UTF-8, once it has been read.
pub(crate) type Undecoded = Arc<OnceLock<String>>;

pub(crate) struct Guard {
    format: Format,
    undecoded: Vec<Undecoded>,
}

impl Guard {
    pub(crate) fn new(format: Format, sources: &[Source]) -> Guard {
        Guard { format, undecoded: sources.iter().map(|source| source.undecoded.clone()).collect() }
    }

    /// Refuses damaged text in a format that may take the place of the user's own file.
    pub(crate) fn check(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if matches!(self.format, Format::Csv | Format::Tsv | Format::Pgn)
            && let Some(place) = self.undecoded.iter().find_map(|place| place.get())
            && String::from_utf8_lossy(bytes).contains(char::REPLACEMENT_CHARACTER)
        {
            refuse!(
                "{place}: some bytes are not UTF-8, so {name} would hold damaged text; name the file's encoding, as in --encoding latin1"
            );
        }
        Ok(())
    }

    /// Whole records as a terminal may get them.
    pub(crate) fn for_terminal<'b>(&self, bytes: &'b [u8]) -> Cow<'b, [u8]> {
        let text = String::from_utf8_lossy(bytes);
        match self.format {
            // These are made printable as they are written, and have colours of their own.
            Format::Text | Format::Explanation => bytes.into(),
            Format::Jsonl => escaped(&text).into_bytes().into(),
            _ => printable_lines(&text).into_bytes().into(),
        }
    }
}

/// JSON with an escape, which loses nothing, for each character that is not printable.
fn escaped(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for (letter, shown) in json.chars().zip(printable_lines(json).chars()) {
        if letter == shown {
            escaped.push(letter);
        } else {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        }
    }
    escaped
}

#[test]
fn json_for_a_terminal_has_escapes_for_its_controls() {
    assert_eq!(escaped("[\"\u{9b}2J\u{7f}é\"]\n"), "[\"\\u009b2J\\u007fé\"]\n");
}
