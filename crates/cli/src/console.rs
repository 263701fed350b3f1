//! Standard error: messages, and the progress bar on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// A line that reports an error.
pub fn error(message: impl Display) -> String {
    let style = AnsiColor::Red.on_default().bold();
    format!("{style}error:{style:#} {message}\n")
}

/// A line that reports something that lost no record.
pub fn warning(message: impl Display) -> String {
    let style = AnsiColor::Yellow.on_default().bold();
    format!("{style}warning:{style:#} {message}\n")
}

/// Writes lines to standard error, without their colour unless it is a terminal that wants it. If that
/// fails there is nowhere to say so.
pub fn say(lines: &str) {
    let _ = anstream::stderr().write_all(lines.as_bytes());
}

/// "1 line", "2,000 lines".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// How far a job has got. It shows nothing unless standard error is a terminal.
pub struct Progress {
    bar: Option<ProgressBar>,
    noun: &'static str,
}

impl Progress {
    /// For a job over so many bytes of input, if that is known, which counts its work in `noun`s.
    pub fn new(bytes: Option<u64>, noun: &'static str) -> Progress {
        let bar = io::stderr().is_terminal().then(|| {
            let (bar, template) = match bytes {
                Some(bytes) => (ProgressBar::new(bytes), "{bar:30} {percent}%  {msg}, {eta} left"),
                None => (ProgressBar::no_length(), "{spinner} {msg}"),
            };
            bar.with_style(
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
            )
        });
        Progress { bar, noun }
    }

    pub fn is_shown(&self) -> bool {
        self.bar.is_some()
    }

    /// Says that so many records are done, which reach so many bytes into the input.
    pub fn set(&self, done: u64, bytes: u64) {
        if let Some(bar) = &self.bar {
            let rate = done as f64 / bar.elapsed().as_secs_f64().max(0.001);
            let rate = if rate < 10.0 { format!("{rate:.1}") } else { HumanCount(rate as u64).to_string() };
            bar.set_position(bytes);
            bar.set_message(format!("{}, {rate} a second", counted(done, self.noun)));
        }
    }

    /// Takes the bar off the screen while something else is written there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
