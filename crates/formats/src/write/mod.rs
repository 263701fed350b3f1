//! A record and its verdict into text, JSON Lines, CSV or PGN.

pub(crate) mod csv;
mod fen;
mod json;
mod notes;
mod pgn;
pub(crate) mod record;
mod schema;
mod story;
pub(crate) mod text;

use tactica::Verdict;

pub use schema::schema;
pub use story::catalogue;
pub use text::{numbered_moves, printable};

use crate::{Columns, Record, RecordError};

/// A format that a [`Writer`] writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputFormat {
    /// A few lines for a person to read.
    Text,
    /// One JSON object on each line, as [`schema`] describes it.
    Jsonl,
    /// The input's columns, then the headline and the themes.
    Csv,
    /// A game for each line, with a comment, arrows and squares for each motif.
    Pgn,
}

/// Appends records to a buffer. It keeps no state, so threads can share it and join their buffers in order.
#[derive(Debug, Clone)]
pub struct Writer {
    pub(crate) format: OutputFormat,
    explain: bool,
    pub(crate) colour: bool,
    sheet: Option<csv::Sheet>,
}

impl Writer {
    /// A writer of `format`.
    pub fn new(format: OutputFormat) -> Writer {
        Writer { format, explain: false, colour: false, sheet: None }
    }

    /// Whether text and JSON Lines give the sentence of every finding, and they and PGN give a verdict's
    /// [`story`](Verdict::story), if it has one.
    #[must_use]
    pub fn explain(self, explain: bool) -> Writer {
        Writer { explain, ..self }
    }

    /// Whether text is coloured for a terminal.
    #[must_use]
    pub fn colour(self, colour: bool) -> Writer {
        Writer { colour, ..self }
    }

    /// Makes CSV keep these columns. Every record must then come from an input that has them.
    #[must_use]
    pub fn keeping(self, columns: &Columns) -> Writer {
        Writer { sheet: Some(csv::Sheet::new(columns)), ..self }
    }

    /// Appends what comes before the first record.
    pub fn write_header(&self, out: &mut Vec<u8>) {
        if self.format == OutputFormat::Csv {
            csv::header(self.sheet.as_ref(), out);
        }
    }

    /// Appends a record with the verdict on its line.
    #[inline]
    pub fn write(&self, record: &Record, verdict: &Verdict, out: &mut Vec<u8>) {
        self.write_with(record, verdict, &[], out);
    }

    /// As [`write`](Writer::write), with more keys for the object of JSON Lines. Other formats leave them out.
    pub fn write_with(
        &self,
        record: &Record,
        verdict: &Verdict,
        more: &[(&str, serde_json::Value)],
        out: &mut Vec<u8>,
    ) {
        match self.format {
            OutputFormat::Text => text::write(record, verdict, self.explain, self.colour, out),
            OutputFormat::Jsonl => record::write(record, verdict, self.explain, more, out),
            OutputFormat::Csv => csv::write(self.sheet.as_ref(), record, Some(verdict), out),
            OutputFormat::Pgn => pgn::write(record, verdict, self.explain, out),
        }
    }

    /// Appends a record that could not be tagged: an object with `error`, or a row with no labels. Text and
    /// PGN leave it out.
    pub fn write_error(&self, record: &Record, error: &RecordError, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Jsonl => record::write_error(record, error, out),
            OutputFormat::Csv => csv::write(self.sheet.as_ref(), record, None, out),
            OutputFormat::Text | OutputFormat::Pgn => {}
        }
    }
}

/// Appends keys with a space between them.
fn push_keys<'k>(out: &mut Vec<u8>, keys: impl Iterator<Item = &'k str>) {
    let start = out.len();
    keys.for_each(|key| {
        out.extend_from_slice(key.as_bytes());
        out.push(b' ');
    });
    out.truncate(out.len().saturating_sub(1).max(start));
}
