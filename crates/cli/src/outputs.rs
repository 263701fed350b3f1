//! `--to` and `-o` into a job's outputs.

use std::io;
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, ensure};
use tactica_jobs::{Format, Output};

use crate::args::{OutputArgs, To};

/// Explanations are wrapped to the terminal, but no wider than is easy to read.
const WIDEST: usize = 100;

/// `-` is standard output, and so is its device, whose file must not be replaced.
fn is_stdout(path: &Path) -> bool {
    path == "-" || path == "/dev/stdout"
}

/// The file that a flag names, or standard output.
pub fn output(path: &Path, format: Format) -> Output<'static> {
    if !is_stdout(path) {
        return Output::file(path, format);
    }
    let output = Output::stdout(format).colour(AutoStream::choice(&io::stdout()) != ColorChoice::Never);
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, _)) => output.width(usize::from(width.0).min(WIDEST)),
        None => output,
    }
}

impl OutputArgs {
    /// The outputs that the flags ask for. `text` is the command's kind of text.
    pub fn outputs(&self, text: Format) -> Result<Vec<Output<'static>>> {
        let to_stdout = self.output.iter().filter(|path| is_stdout(path)).count();
        ensure!(to_stdout <= 1, "standard output is named more than once");
        let open = |path: &Path| {
            let format = self.format(path)?;
            Ok(output(path, if format == Format::Text { text } else { format }))
        };
        if self.output.is_empty() {
            return Ok(vec![open(Path::new("-"))?]);
        }
        self.output.iter().map(|path| open(path)).collect()
    }

    pub fn uses_stdout(&self) -> bool {
        self.output.is_empty() || self.output.iter().any(|path| is_stdout(path))
    }

    /// `--to` overrules the extension of a single file. Among several, it is for those whose names do not say.
    fn format(&self, path: &Path) -> Result<Format> {
        Ok(match (self.to, Format::of_path(path)) {
            (Some(To::Csv), Ok(Some(Format::Tsv))) => Format::Tsv,
            (Some(_), Ok(Some(named))) if self.output.len() > 1 => named,
            (Some(to), _) => to.format(),
            (None, named) => named?.unwrap_or(Format::Text),
        })
    }
}

impl To {
    fn format(self) -> Format {
        match self {
            To::Text => Format::Text,
            To::Jsonl => Format::Jsonl,
            To::Csv => Format::Csv,
            To::Tsv => Format::Tsv,
            To::Pgn => Format::Pgn,
            To::Html => Format::Html,
        }
    }
}
