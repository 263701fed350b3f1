//! What `tag` and `explain` make of each record.

use std::io::Write;

use tactica::{Hints, Tagger, Theme, Verdict};
use tactica_formats::{Columns, Record, RecordError, Writer};
use tactica_render::{Entry, Explanation, WhyNot};

use crate::args::{ExplainArgs, TagArgs, To};

/// Explanations are wrapped to the terminal, but no wider than is easy to read.
const WIDEST: usize = 100;
const WIDTH_IN_FILES: usize = 80;

pub enum Sink {
    /// Only the table of themes is wanted.
    Nothing,
    Records(Writer),
    Explanations {
        colour: bool,
        width: usize,
        why_not: Option<&'static Theme>,
    },
    /// Entries of a page, which is written at the end.
    Page,
}

impl Sink {
    pub fn new(args: &TagArgs, explain: Option<&ExplainArgs>) -> Sink {
        let output = &args.output;
        match (output.writer(), explain) {
            _ if args.stats && output.to.is_none() && output.output.is_none() => Sink::Nothing,
            (None, _) => Sink::Page,
            (Some(_), Some(explain)) if output.format() == To::Text => {
                let terminal =
                    terminal_size::terminal_size_of(std::io::stdout()).filter(|_| output.file().is_none());
                let width = terminal.map_or(WIDTH_IN_FILES, |(width, _)| usize::from(width.0).min(WIDEST));
                Sink::Explanations { colour: output.wants_colour(), width, why_not: explain.why_not }
            }
            (Some(writer), _) => Sink::Records(writer.explain(output.explain || explain.is_some())),
        }
    }

    /// Makes CSV keep the input's columns.
    pub fn keeping(self, columns: &Columns) -> Sink {
        match self {
            Sink::Records(writer) => Sink::Records(writer.keeping(columns)),
            sink => sink,
        }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut header = Vec::new();
        if let Sink::Records(writer) = self {
            writer.write_header(&mut header);
        }
        header
    }

    /// `tagger` and `hints` are those that gave the verdict.
    #[inline]
    pub fn write(
        &self,
        record: &Record,
        verdict: &Verdict,
        (tagger, hints): (&Tagger, &Hints),
        (out, page): (&mut Vec<u8>, &mut Vec<Entry>),
    ) {
        match self {
            Sink::Nothing => {}
            Sink::Records(writer) => writer.write(record, verdict, out),
            Sink::Page => {
                let entry = Entry::line(&record.id(), verdict);
                let entry = record.note().into_iter().fold(entry, |entry, note| entry.detail("Note", note));
                page.push(record.fields().fold(entry, |entry, (name, value)| entry.detail(name, &value)));
            }
            Sink::Explanations { colour, width, why_not } => {
                let (id, why_not) =
                    (record.id(), why_not.map(|theme| WhyNot::new(tagger, verdict, hints, theme.key())));
                let explanation = Explanation::new(verdict).title(&id).colour(*colour).width(*width);
                let explanation = why_not.iter().fold(explanation, Explanation::why_not);
                let note = record.note().map(|note| format!("\nNote: {note}.\n")).unwrap_or_default();
                let _ = writeln!(out, "{explanation}{note}");
            }
        }
    }

    pub fn write_error(
        &self,
        record: &Record,
        error: &RecordError,
        (out, page): (&mut Vec<u8>, &mut Vec<Entry>),
    ) {
        match self {
            Sink::Records(writer) => writer.write_error(record, error, out),
            Sink::Page => page.push(Entry::error(&record.id(), &error.to_string())),
            Sink::Nothing | Sink::Explanations { .. } => {}
        }
    }
}
