//! Where a record is in its file.

use std::fmt;

use tactica_record::printable;

use crate::RecordError;

/// A line of a file. It is shown as `file:line`, and for the second record that starts on it as `file:line.2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: u64,
    /// How many records start before it on its line.
    pub(crate) earlier: u64,
}

impl<'a> Place<'a> {
    /// The name of the file.
    pub fn file(&self) -> &'a str {
        self.file
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The line of `error`, in a record that starts here.
    pub fn of(self, error: &RecordError) -> Place<'a> {
        match error.lines_down() {
            0 => self,
            lines => Place { line: self.line + lines, earlier: 0, ..self },
        }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", printable(self.file), self.line)?;
        if self.earlier > 0 { write!(f, ".{}", self.earlier + 1) } else { Ok(()) }
    }
}
