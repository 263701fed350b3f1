//! What a job writes: the formats, the file names that stand for them, and where each goes.

use std::io::Write;
use std::path::{Path, PathBuf};

use tactica_record::printable;

use crate::error::{Result, refuse};

/// One thing for a job to write: a format, and where it goes.
#[must_use]
pub struct Output<'a> {
    pub(crate) format: Format,
    pub(crate) target: Target<'a>,
    pub(crate) colour: bool,
    pub(crate) width: usize,
}

pub(crate) enum Target<'a> {
    File(PathBuf),
    Stdout,
    Writer(Box<dyn Write + 'a>),
    Rows(Box<dyn FnMut(String, Option<String>) + 'a>),
}

impl<'a> Output<'a> {
    /// A file, packed if its name ends in `.zst` or `.gz`. It appears only when it is complete, and may not be
    /// one of the job's sources.
    pub fn file(path: impl Into<PathBuf>, format: Format) -> Output<'a> {
        Output::new(format, Target::File(path.into()))
    }

    /// Standard output, which gets each record as soon as it is done.
    pub fn stdout(format: Format) -> Output<'a> {
        Output::new(format, Target::Stdout)
    }

    /// Anything else that takes bytes.
    pub fn writer(writer: impl Write + 'a, format: Format) -> Output<'a> {
        Output::new(format, Target::Writer(Box::new(writer)))
    }

    /// Calls `take` with each line of JSON Lines, which has its findings' sentences. A failure comes with the
    /// message that the watcher gets for it.
    pub fn rows(take: impl FnMut(String, Option<String>) + 'a) -> Output<'a> {
        Output::new(Format::Jsonl, Target::Rows(Box::new(take)))
    }

    fn new(format: Format, target: Target<'a>) -> Output<'a> {
        Output { format, target, colour: false, width: 80 }
    }

    /// Whether text is coloured for a terminal.
    pub fn colour(self, colour: bool) -> Output<'a> {
        Output { colour, ..self }
    }

    /// The columns that an explanation fills, 80 by default.
    pub fn width(self, width: usize) -> Output<'a> {
        Output { width, ..self }
    }

    /// Whether it is written somewhere, and not handed to the caller as rows.
    pub(crate) fn is_stored(&self) -> bool {
        !matches!(self.target, Target::Rows(_))
    }

    /// Its format.
    pub fn format(&self) -> Format {
        self.format
    }
}

/// A format that a job writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A few lines for each record, for a person to read.
    Text,
    /// Each record told in full, with its boards.
    Explanation,
    /// One record of JSON on each line.
    Jsonl,
    /// A sheet.
    Csv,
    /// A sheet with tabs between its cells.
    Tsv,
    /// A Lichess study.
    Pgn,
    /// One page that works offline.
    Html,
    /// The diagram of the only line.
    Svg,
}

const EXTENSIONS: [(&str, Format); 10] = [
    ("txt", Format::Text),
    ("text", Format::Text),
    ("jsonl", Format::Jsonl),
    ("ndjson", Format::Jsonl),
    ("json", Format::Jsonl),
    ("csv", Format::Csv),
    ("tsv", Format::Tsv),
    ("pgn", Format::Pgn),
    ("html", Format::Html),
    ("htm", Format::Html),
];

impl Format {
    /// The format that a file's extension stands for, under `.zst` or `.gz` too. `None` if it has no extension,
    /// and an error if it has one that stands for none.
    ///
    /// ```
    /// use tactica_jobs::Format;
    ///
    /// assert_eq!(Format::of_path("out.TSV.gz".as_ref())?, Some(Format::Tsv));
    /// assert!(Format::of_path("out.xlsx".as_ref()).is_err());
    /// # Ok::<(), tactica_jobs::JobError>(())
    /// ```
    pub fn of_path(path: &Path) -> Result<Option<Format>> {
        let mut own = extension(path);
        if own == "zst" || own == "gz" {
            own = extension(&path.with_extension(""));
        }
        match EXTENSIONS.iter().find(|(known, _)| *known == own) {
            None if !own.is_empty() => refuse!(
                "{}: Tactica writes no .{} files; end the name in .txt, .jsonl, .csv, .tsv, .pgn or .html, or give the format with --to",
                printable(&path.to_string_lossy()),
                printable(&own)
            ),
            found => Ok(found.map(|(_, format)| *format)),
        }
    }

    pub(crate) fn is_sheet(self) -> bool {
        matches!(self, Format::Csv | Format::Tsv)
    }

    /// Whether it shows a line's story, which takes as long to find as the labels.
    pub(crate) fn tells_stories(self, explain: bool) -> bool {
        match self {
            Format::Html | Format::Explanation => true,
            Format::Text | Format::Jsonl | Format::Pgn => explain,
            Format::Csv | Format::Tsv | Format::Svg => false,
        }
    }
}

/// In lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
