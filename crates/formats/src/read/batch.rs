//! Whole records that are cut from an input and not yet parsed.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{InputFormat, Reading, epd, json, json_game, trim_blank, trim_row};
use crate::error::Fault;
use crate::{Columns, InputRecord, PgnGame, Place, RecordError, csv, pgn};

/// What the batches of one input have in common.
#[derive(Debug, Clone)]
pub(super) struct Origin {
    pub(super) name: String,
    pub(super) format: InputFormat,
    pub(super) columns: Option<Columns>,
    pub(super) reading: Reading,
}

#[derive(Debug)]
struct Span {
    line: u64,
    /// How many records start before it on its line.
    earlier: u64,
    text: Result<Range<usize>, RecordError>,
}

/// Consecutive records of one [`Input`](crate::Input). The work of parsing is done when they are asked for.
#[derive(Debug)]
pub struct Batch {
    origin: Arc<Origin>,
    text: String,
    spans: Vec<Span>,
    /// The line of the first record with bytes that are not UTF-8.
    pub(super) undecoded: Option<u64>,
    warning: Option<String>,
    /// The `line` and `earlier` of the last record before its own.
    previous: (u64, u64),
    /// Each record of JSON as PGN, once games have been asked for.
    converted: OnceLock<Vec<Result<String, RecordError>>>,
}

impl Batch {
    /// Each record as a line to tag.
    pub fn records(&self) -> impl Iterator<Item = InputRecord<'_>> {
        let Origin { name, format, columns, reading } = &*self.origin;
        self.texts().map(move |(place, text)| {
            let mut record = InputRecord::blank(None, if name.is_empty() { None } else { Some(place) });
            let read = text.and_then(|text| match (columns, format) {
                (Some(columns), _) => csv::read(text, columns, *reading, &mut record),
                (_, InputFormat::Pgn) => pgn::read(text, *reading, &mut record),
                (_, InputFormat::Epd) => epd::read(text, *reading, &mut record),
                _ => json::read(text, *reading, &mut record),
            });
            record.conclude(read);
            record
        })
    }

    /// Each record as a game, with the place where it starts.
    pub fn games(&self) -> impl Iterator<Item = (Place<'_>, Result<PgnGame<'_>, RecordError>)> {
        self.texts().enumerate().map(|(index, (place, text))| {
            let game = match self.origin.format {
                InputFormat::Pgn => {
                    text.and_then(|text| PgnGame::parse_in(self.origin.reading.letters, text))
                }
                InputFormat::Jsonl => self.converted()[index]
                    .as_deref()
                    .map_err(Clone::clone)
                    .and_then(PgnGame::parse_converted),
                _ => Err(Fault::NotAGame.into()),
            };
            (place, game)
        })
    }

    fn converted(&self) -> &[Result<String, RecordError>] {
        self.converted.get_or_init(|| self.texts().map(|(_, text)| Ok(json_game::to_pgn(text?)?)).collect())
    }

    /// A message for the user about something that lost no record. An input gives each once, and its last
    /// batch may hold nothing else.
    pub fn warning(&self) -> Option<String> {
        self.warning.clone()
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = (Place<'_>, Result<&str, RecordError>)> {
        self.spans.iter().map(|span| {
            let place = Place { file: &self.origin.name, line: span.line, earlier: span.earlier };
            (place, span.text.clone().map(|range| &self.text[range]))
        })
    }

    pub(super) fn new(origin: Arc<Origin>, capacity: usize, previous: (u64, u64)) -> Batch {
        let (text, converted) = (String::with_capacity(capacity), OnceLock::new());
        Batch { origin, text, spans: Vec::new(), undecoded: None, warning: None, previous, converted }
    }

    /// The line of its last record, and how many start before that one on it.
    pub(super) fn last_place(&self) -> (u64, u64) {
        self.spans.last().map_or(self.previous, |span| (span.line, span.earlier))
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.text.len()
    }

    /// Adds the text that starts on `line`, unless it is no record: a blank line, a remark or a second header.
    pub(super) fn push(&mut self, mut line: u64, bytes: &[u8]) {
        // The strict check is several times as quick.
        let decoded = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
        let text = match &self.origin.columns {
            Some(_) => trim_row(&decoded),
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
        if self.origin.format == InputFormat::Jsonl && text.contains('\n') {
            // Its values are passed on as they are written, into outputs that have one record on each line.
            self.text.extend(text.lines().flat_map(|line| [line.trim_ascii(), " "]));
        } else {
            self.text.push_str(text);
        }
        self.push_span(line, Ok(start..self.text.len()));
    }

    pub(super) fn push_fault(&mut self, line: u64, fault: Fault) {
        self.push_span(line, Err(fault.into()));
    }

    fn push_span(&mut self, line: u64, text: Result<Range<usize>, RecordError>) {
        let (last_line, earlier) = self.last_place();
        self.spans.push(Span { line, earlier: if line == last_line { earlier + 1 } else { 0 }, text });
    }

    /// The place of the first line whose game has comments, glyphs or variations.
    pub(super) fn first_notes(&self) -> Option<Place<'_>> {
        let has_notes = |game: &PgnGame| game.main_line().has_notes();
        let may_have_games = self.origin.format == InputFormat::Pgn
            || (self.origin.format == InputFormat::Csv && self.text.contains("[FEN "));
        if !may_have_games || !self.text.contains(['{', '(', '$', ';', '!']) {
            return None;
        }
        let mut noted = self.records().filter(|record| match &record.embedded {
            Some(embedded) => embedded.game().as_ref().is_some_and(has_notes),
            None => record.game.as_deref().is_some_and(has_notes),
        });
        noted.next()?.place()
    }

    pub(super) fn with_warning(self, warning: Option<String>) -> Batch {
        Batch { warning, ..self }
    }
}
