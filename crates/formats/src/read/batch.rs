//! Whole records that are cut from an input and not yet parsed.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::{InputFormat, epd, json, trim_blank};
use crate::error::Fault;
use crate::{Columns, Game, Place, Record, RecordError, csv, pgn};

/// What the batches of one input have in common.
#[derive(Debug)]
pub(super) struct Origin {
    pub(super) name: String,
    pub(super) format: InputFormat,
    pub(super) columns: Option<Columns>,
    pub(super) setup_move: Option<bool>,
}

#[derive(Debug)]
struct Span {
    line: u64,
    text: Result<Range<usize>, RecordError>,
}

/// Consecutive records of one [`Input`](crate::Input). The work of parsing is done when they are asked for.
#[derive(Debug)]
pub struct Batch {
    origin: Arc<Origin>,
    text: String,
    spans: Vec<Span>,
    /// The line of the first record with bytes that are not UTF-8.
    undecoded: Option<u64>,
}

impl Batch {
    /// Each record as a line to tag.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let Origin { format, columns, setup_move, .. } = &*self.origin;
        self.texts().map(move |(place, text)| {
            let mut record = Record::blank(None, Some(place));
            let line = text.and_then(|text| match (columns, format) {
                (Some(columns), _) => csv::read(text, columns, &mut record),
                (_, InputFormat::Pgn) => pgn::read(text, *setup_move, &mut record),
                (_, InputFormat::Epd) => epd::read(text, *setup_move, &mut record),
                _ => json::read(text, *setup_move, &mut record),
            });
            record.set_line(line);
            record
        })
    }

    /// Each record as a game, with the place where it starts.
    pub fn games(&self) -> impl Iterator<Item = (Place<'_>, Result<Game<'_>, RecordError>)> {
        self.texts().map(|(place, text)| match self.origin.format {
            InputFormat::Pgn => (place, text.and_then(Game::parse)),
            _ => (place, Err(Fault::NotAGame.into())),
        })
    }

    /// A message for the user about something that lost no record. An input gives it once.
    pub fn warning(&self) -> Option<String> {
        let place = Place { file: &self.origin.name, line: self.undecoded? };
        Some(format!(
            "{place}: some bytes are not UTF-8 and are shown as \u{fffd}; name the file's encoding, as in --encoding latin1"
        ))
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = (Place<'_>, Result<&str, RecordError>)> {
        self.spans.iter().map(|span| {
            let place = Place { file: &self.origin.name, line: span.line };
            (place, span.text.clone().map(|range| &self.text[range]))
        })
    }

    pub(super) fn new(origin: Arc<Origin>, capacity: usize) -> Batch {
        Batch { origin, text: String::with_capacity(capacity), spans: Vec::new(), undecoded: None }
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
    }

    /// Adds the text that starts on `line`, unless it is no record: a blank line, a remark or a second header.
    pub(super) fn push(&mut self, mut line: u64, bytes: &[u8]) {
        let decoded = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        let text = match &self.origin.columns {
            Some(_) => decoded.trim_start_matches('\u{feff}').trim_end_matches('\n'),
            None => trim_blank(&decoded),
        };
        let is_record = match (&self.origin.columns, self.origin.format) {
            (Some(columns), _) => columns.is_record(text),
            (_, InputFormat::Pgn) => pgn::is_game(text),
            _ => !text.is_empty() && !text.starts_with('#'),
        };
        if !is_record {
            return;
        }
        if self.origin.format == InputFormat::Pgn {
            let skipped = text.as_ptr().addr() - decoded.as_ptr().addr();
            line += decoded[..skipped].matches('\n').count() as u64;
        }
        if matches!(decoded, Cow::Owned(_)) && self.undecoded.is_none() {
            let before = text.split('\u{fffd}').next().unwrap_or_default();
            self.undecoded = Some(line + before.matches('\n').count() as u64);
        }
        let start = self.text.len();
        self.text.push_str(text);
        self.spans.push(Span { line, text: Ok(start..self.text.len()) });
    }

    pub(super) fn push_fault(&mut self, line: u64, fault: Fault) {
        self.spans.push(Span { line, text: Err(fault.into()) });
    }

    /// Returns whether the batch is left with a warning.
    pub(super) fn keep_warning_if(&mut self, wanted: bool) -> bool {
        self.undecoded = self.undecoded.filter(|_| wanted);
        self.undecoded.is_some()
    }
}
