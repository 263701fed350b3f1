//! A record and its labels into text, JSON Lines, CSV or PGN.

mod csv;
mod field_columns;
pub(crate) mod fields;

mod notes;
pub(crate) mod pgn;
pub(crate) mod tags;
pub(crate) mod text;

use serde::Serialize;
use tactica::Verdict;
use tactica_record::{Detail, Failure, Replayed};

use self::csv::{Labels, Sheet};
pub use self::field_columns::FieldColumns;
use crate::coaching::sheet;
use crate::csv::{push_cell, push_row};
use crate::pgn::standard_result;
use crate::{Columns, InputRecord, lichess, moments};

/// A format that a [`Writer`] writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputFormat {
    /// A few lines for a person to read.
    Text,
    /// One JSON object on each line, as [`schema`](tactica_record::schema) describes it.
    Jsonl,
    /// The input's columns, then the headline and the themes.
    Csv,
    /// A game for each line, with a comment, arrows and squares for each motif.
    Pgn,
    /// As CSV, with tabs between the cells.
    Tsv,
}

/// What a [`Writer`] writes. That decides the header of a sheet, and what stands for a record that failed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// Tagged lines.
    #[default]
    Lines,
    /// The [moments](Writer::write_moments) of games.
    Moments,
    /// Lines with a set-up move and the field `Rating`. A sheet has Lichess's columns and no more.
    Puzzles,
    /// [Verdicts on moves](Writer::write_judgement).
    Judgements,
    /// The [threats](Writer::write_threats) in positions.
    Threats,
    /// [Annotated games](Writer::write_annotated_game).
    Games,
}

/// Appends records to a buffer. It keeps no state, so threads can share it and join their buffers in order.
#[derive(Debug, Clone)]
pub struct Writer {
    pub(crate) format: OutputFormat,
    subject: Subject,
    pub(crate) explain: bool,
    pub(crate) colour: bool,
    sheet: Sheet,
}

impl Writer {
    /// A writer of `format`.
    pub fn new(format: OutputFormat) -> Writer {
        let sheet = Sheet::common(None, if format == OutputFormat::Tsv { b'\t' } else { b',' });
        Writer { format, subject: Subject::Lines, explain: false, colour: false, sheet }
    }

    /// Makes it a writer of something other than tagged lines.
    #[must_use]
    pub fn of(self, subject: Subject) -> Writer {
        Writer { subject, ..self }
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
        let delimiter = if self.format == OutputFormat::Tsv { b'\t' } else { columns.delimiter() };
        Writer { sheet: Sheet::keeping(columns, delimiter), ..self }
    }

    /// Makes stored records look as their input did: in CSV these `fields` are columns, and in PGN a line has its
    /// `Result`.
    #[must_use]
    pub fn restoring(self, fields: &FieldColumns) -> Writer {
        Writer { sheet: Sheet::common(Some(fields), self.sheet.delimiter), ..self }
    }

    /// Adds `TacticaAdded` and `TacticaRemoved` to the columns that CSV has so far, for each record's
    /// [`changes`](tactica_record::Record::changes). Other formats show those wherever a record has them.
    #[must_use]
    pub fn with_changes(self) -> Writer {
        Writer { sheet: self.sheet.with_changes(), ..self }
    }

    /// Appends what comes before the first record.
    pub fn write_header(&self, out: &mut Vec<u8>) {
        match self.subject {
            Subject::Lines => self.cells(self.sheet.names(), out),
            Subject::Moments => self.cells(moments::columns(), out),
            Subject::Puzzles => self.cells(lichess::COLUMNS, out),
            Subject::Judgements => self.cells(sheet::JUDGEMENT, out),
            Subject::Threats => self.cells(sheet::THREATS, out),
            Subject::Games => {}
        }
    }

    /// Appends a record with the verdict on its line.
    #[inline]
    pub fn write(&self, record: &InputRecord, verdict: &Verdict, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Csv | OutputFormat::Tsv => {
                self.sheet.write(record, Some(Labels::Fresh(verdict)), out)
            }
            OutputFormat::Jsonl => {
                let detail = if self.explain { Detail::Words } else { Detail::Evidence };
                let mut labelled = tactica_record::Record::new("", verdict, detail);
                record.describe(&mut labelled);
                push_line(&labelled, out);
            }
            OutputFormat::Text | OutputFormat::Pgn => {
                let labelled =
                    Replayed::new("", verdict, Detail::Words).with(|labelled| record.describe(labelled));
                self.write_labelled(&labelled, Some(record), out);
            }
        }
    }

    /// Appends a line that has its labels. With the `input` that it came from, CSV keeps that row and PGN that
    /// game's comments and variations.
    pub fn write_labelled(&self, labelled: &Replayed, input: Option<&InputRecord>, out: &mut Vec<u8>) {
        match (self.format, input) {
            (OutputFormat::Text, _)
                if self.subject == Subject::Puzzles
                    && let Some(rating) = labelled.field("Rating") =>
            {
                let titled = labelled.clone().with(|record| record.id += &format!(" (about {rating})"));
                text::write(&titled, self.explain, self.colour, out)
            }
            (OutputFormat::Text, _) => text::write(labelled, self.explain, self.colour, out),
            (OutputFormat::Jsonl, _) if self.explain => push_line(&**labelled, out),
            (OutputFormat::Jsonl, _) => push_line(&(**labelled).clone().without_words(), out),
            (OutputFormat::Pgn, _) => {
                // A moment, a puzzle or an exercise has the result of its game, which is not that of its line.
                let is_as_given =
                    labelled.moment.is_none() && (input.is_some() || self.sheet.fields.is_some());
                let result = match labelled.field("Result") {
                    Some(result) if is_as_given => standard_result(result),
                    _ => "*",
                };
                pgn::write(labelled, input, result, self.explain, out)
            }
            _ if self.subject == Subject::Puzzles => {
                self.cells(lichess::COLUMNS.map(|column| moments::cell(labelled, column)), out)
            }
            (_, Some(input)) => self.sheet.write(input, Some(Labels::Stored(labelled)), out),
            (_, None) => {
                self.sheet.write(&InputRecord::of_stored(labelled), Some(Labels::Stored(labelled)), out)
            }
        }
    }

    /// Appends a record that failed, and came from `input` if that is known. JSON Lines gets an object with `error`. A
    /// sheet of lines gets a row with no labels, and one of a coach's answers the id and the error. All else leaves it out.
    pub fn write_failure(&self, failure: &Failure, input: Option<&InputRecord>, out: &mut Vec<u8>) {
        match (self.subject, input) {
            _ if self.format == OutputFormat::Jsonl => push_line(failure, out),
            _ if !self.is_sheet() => {}
            (Subject::Lines, Some(input)) => self.sheet.write(input, None, out),
            (Subject::Lines, None) => {
                let mut record = InputRecord::blank(Some(failure.id.as_str().into()), None);
                record.fail(&failure.error);
                self.sheet.write(&record, None, out);
            }
            (Subject::Judgements | Subject::Threats, _) => self.cells(sheet::failure(failure), out),
            (Subject::Moments | Subject::Puzzles | Subject::Games, _) => {}
        }
    }

    /// Appends a row of these cells, if the format is a sheet.
    pub(crate) fn cells(&self, cells: impl IntoIterator<Item = impl AsRef<str>>, out: &mut Vec<u8>) {
        if self.is_sheet() {
            push_row(out, self.sheet.delimiter, cells, |out, cell| {
                push_cell(out, cell.as_ref(), self.sheet.delimiter)
            });
        }
    }

    fn is_sheet(&self) -> bool {
        matches!(self.format, OutputFormat::Csv | OutputFormat::Tsv)
    }
}

pub(crate) fn push_line(value: &impl Serialize, out: &mut Vec<u8>) {
    serde_json::to_writer(&mut *out, value)
        .expect("a record has only strings as keys, and a buffer takes all");
    out.push(b'\n');
}
