//! The terminal: messages, and the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use anstyle::AnsiColor;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use tactica_jobs::{Unfinished, Watcher};
use tactica_record::{counted, printable_lines, thousands};

use crate::interrupt;

/// A line that reports an error.
pub fn error(message: impl Display) -> String {
    let style = AnsiColor::Red.on_default().bold();
    format!("{style}error:{style:#} {}\n", printable_lines(&message.to_string()))
}

/// A line that reports something that lost no record.
fn warning(message: impl Display) -> String {
    let style = AnsiColor::Yellow.on_default().bold();
    format!("{style}warning:{style:#} {}\n", printable_lines(&message.to_string()))
}

/// Writes lines to standard error, without their colour unless it is a terminal that wants it. If that
/// fails there is nowhere to say so.
pub fn say(lines: &str) {
    let _ = anstream::stderr().write_all(lines.as_bytes());
}

/// Writes text to standard output, without its colour unless that is a terminal that wants it.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).context("cannot write to standard output")
}

/// Whether someone is looking at standard error.
pub fn is_watched() -> bool {
    io::stderr().is_terminal()
}

/// Shows a job's messages, and on a terminal how far it has got.
pub struct Console {
    /// What the job counts its work in.
    noun: &'static str,
    bar: Option<ProgressBar>,
}

impl Console {
    pub fn counting(noun: &'static str) -> Console {
        Console { noun, bar: None }
    }
}

impl Watcher for Console {
    fn warning(&mut self, message: &str) {
        self.aside(&mut || say(&warning(message)));
    }

    fn error(&mut self, message: &str) {
        self.aside(&mut || say(&error(message)));
    }

    fn started(&mut self, bytes: Option<u64>) {
        if !is_watched() {
            return;
        }
        let (bar, template) = match bytes {
            Some(bytes) => (ProgressBar::new(bytes), "{bar:30} {percent}%  {msg}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {msg}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        self.bar = Some(bar.with_style(style));
    }

    fn progress(&mut self, records: u64, bytes: u64) -> ControlFlow<()> {
        if let Some(bar) = &self.bar {
            let rate = records as f64 / bar.elapsed().as_secs_f64().max(0.001);
            let rate = if rate < 10.0 { format!("{rate:.1}") } else { thousands(rate as u64) };
            bar.set_position(bytes);
            bar.set_message(format!("{}, {rate} a second", counted(records, self.noun)));
        }
        ControlFlow::Continue(())
    }

    fn ended(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn aside(&mut self, write: &mut dyn FnMut()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn opened(&mut self, file: Unfinished) {
        interrupt::remember(file);
    }
}
