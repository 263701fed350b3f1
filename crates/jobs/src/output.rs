//! One thing for a job to write.

use std::io::Write;
use std::path::PathBuf;

use crate::Format;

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
