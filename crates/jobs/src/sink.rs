//! What a worker makes of a record for one output.

use std::io::Write;

use tactica::shakmaty::Color;
use tactica_formats::{Columns, FieldColumns, InputRecord, OutputFormat, PgnGame, Writer};
use tactica_record::{AnnotatedGame, Failure, Replayed, printable};
use tactica_render::{Diagram, Entry, Explanation, WhyNot};

use crate::output::Target;
use crate::{Format, Output};

/// Whether the outputs are laid out for lines or for the moments of games.
#[derive(Clone, Copy)]
pub(crate) enum Layout<'a> {
    /// With the columns that a sheet keeps.
    Lines(Option<&'a Columns>),
    /// For stored lines, with the fields that a sheet gives back as columns.
    Stored(&'a FieldColumns),
    Moments,
    /// With a header of the job's own.
    Headed(fn(&Writer, &mut Vec<u8>)),
}

pub(crate) enum Sink {
    Bytes(Writer),
    Rows(Writer),
    Explanations {
        colour: bool,
        width: usize,
    },
    /// Entries of a page, which is written at the end.
    Page,
    Diagram,
}

/// One output's part of what a worker made of a batch.
#[derive(Default)]
pub(crate) struct Share {
    pub(crate) bytes: Vec<u8>,
    pub(crate) rows: Vec<(String, Option<String>)>,
    pub(crate) entries: Vec<Entry>,
    /// How many chapters or diagrams the bytes hold.
    pub(crate) items: u64,
}

impl Sink {
    /// `explain` says whether the output's format is to give all its words.
    pub(crate) fn new(output: &Output, explain: bool, layout: Layout) -> Sink {
        let format = match output.format {
            Format::Text => OutputFormat::Text,
            Format::Jsonl => OutputFormat::Jsonl,
            Format::Csv => OutputFormat::Csv,
            Format::Tsv => OutputFormat::Tsv,
            Format::Pgn => OutputFormat::Pgn,
            Format::Explanation => return Sink::Explanations { colour: output.colour, width: output.width },
            Format::Html => return Sink::Page,
            Format::Svg => return Sink::Diagram,
        };
        let writer = Writer::new(format).explain(explain).colour(output.colour);
        match (&output.target, layout) {
            (Target::Rows(_), _) => Sink::Rows(writer.explain(true)),
            (_, Layout::Lines(Some(columns))) => Sink::Bytes(writer.keeping(columns)),
            (_, Layout::Stored(fields)) => Sink::Bytes(writer.restoring(fields)),
            _ => Sink::Bytes(writer),
        }
    }

    /// Whether a sheet has columns for each record's changes.
    pub(crate) fn with_changes(self, has_changes: bool) -> Sink {
        match self {
            Sink::Bytes(writer) if has_changes => Sink::Bytes(writer.with_changes()),
            sink => sink,
        }
    }

    pub(crate) fn header(&self, layout: Layout) -> Vec<u8> {
        let mut header = Vec::new();
        match (self, layout) {
            (Sink::Bytes(writer), Layout::Lines(_) | Layout::Stored(_)) => writer.write_header(&mut header),
            (Sink::Bytes(writer), Layout::Moments) => writer.write_review_header(&mut header),
            (Sink::Bytes(writer), Layout::Headed(write)) => write(writer, &mut header),
            _ => {}
        }
        header
    }

    /// A line with its labels, the `input` that it came from, and the answer to any question about it.
    pub(crate) fn line(
        &self,
        record: &Replayed,
        input: Option<&InputRecord>,
        why_not: Option<&WhyNot>,
        share: &mut Share,
    ) {
        share.items += 1;
        match self {
            Sink::Bytes(_) | Sink::Rows(_) => {
                self.with_writer(None, share, |writer, out| writer.write_labelled(record, input, out))
            }
            Sink::Page => share.entries.push(Entry::record(record, None)),
            Sink::Diagram => share.bytes.extend(Diagram::of_record(record).to_string().bytes()),
            Sink::Explanations { colour, width } => {
                let explanation =
                    Explanation::of_record(record).title(&record.id).colour(*colour).width(*width);
                let explanation = why_not.into_iter().fold(explanation, Explanation::why_not);
                let note = record.note.as_ref().map(|note| format!("\nNote: {}.\n", printable(note)));
                let _ = writeln!(share.bytes, "{explanation}{}", note.unwrap_or_default());
            }
        }
    }

    /// The moments of one game, reviewed for `side`.
    pub(crate) fn moments(
        &self,
        moments: &[Replayed],
        game: Option<&PgnGame>,
        side: Option<Color>,
        share: &mut Share,
    ) {
        match self {
            Sink::Bytes(_) | Sink::Rows(_) => {
                share.items += if game.is_some() { 1 } else { moments.len() as u64 };
                self.with_writer(None, share, |writer, out| writer.write_moments(moments, game, side, out));
            }
            Sink::Page => share.entries.extend(moments.iter().map(|moment| Entry::record(moment, side))),
            _ => moments.iter().for_each(|moment| self.line(moment, None, None, share)),
        }
    }

    /// One game with its annotation.
    pub(crate) fn annotated(&self, annotated: &AnnotatedGame, game: &PgnGame, share: &mut Share) {
        share.items += 1;
        match self {
            Sink::Page => share.entries.push(Entry::game(annotated)),
            _ => {
                self.with_writer(None, share, |writer, out| writer.write_annotated_game(annotated, game, out))
            }
        }
    }

    /// A record that failed. `write` gives it to a writer, and `message` is what the watcher is told.
    pub(crate) fn failure(
        &self,
        failure: &Failure,
        message: &str,
        write: impl FnOnce(&Writer, &mut Vec<u8>),
        share: &mut Share,
    ) {
        match self {
            Sink::Page => share.entries.push(Entry::error(&failure.id, &failure.error)),
            _ => self.with_writer(Some(message), share, write),
        }
    }

    #[inline]
    pub(crate) fn with_writer(
        &self,
        error: Option<&str>,
        share: &mut Share,
        write: impl FnOnce(&Writer, &mut Vec<u8>),
    ) {
        match self {
            Sink::Bytes(writer) => write(writer, &mut share.bytes),
            Sink::Rows(writer) => {
                write(writer, &mut share.bytes);
                let text = String::from_utf8_lossy(&share.bytes);
                share.rows.extend(text.lines().map(|row| (row.to_owned(), error.map(str::to_owned))));
                share.bytes.clear();
            }
            _ => {}
        }
    }

    pub(crate) fn has_writer(&self) -> bool {
        matches!(self, Sink::Bytes(_) | Sink::Rows(_))
    }
}
