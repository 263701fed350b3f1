//! What an engine says beside the protocol, which is where it gives its reason for failing.

use std::collections::VecDeque;

/// Stockfish takes five lines to say that its network is missing.
const MOST_LINES: usize = 6;

/// The characters that are kept of each line.
const LONGEST: usize = 200;

/// The last few lines, fit to print.
#[derive(Debug, Default)]
pub(super) struct Remarks(VecDeque<String>);

impl Remarks {
    pub(super) fn push(&mut self, line: &str) {
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let line: String = line.trim().chars().take(LONGEST).map(printable).collect();
        if line.is_empty() || self.0.back() == Some(&line) {
            return;
        }
        if self.0.len() == MOST_LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    /// Keeps a line of standard output, unless it is the protocol's.
    pub(super) fn hear(&mut self, words: &[&str]) {
        match words {
            ["info", "string", text @ ..] => self.push(&text.join(" ")),
            ["info" | "id" | "option" | "uciok" | "readyok", ..] => {}
            text => self.push(&text.join(" ")),
        }
    }

    /// Only the lines that tell of a failure. An engine that still runs has much else to say.
    pub(super) fn complaints(mut self) -> Remarks {
        const SIGNS: [&str; 7] = ["error", "fail", "cannot", "could not", "unknown", "invalid", "illegal"];
        self.0.retain(|line| SIGNS.iter().any(|sign| line.to_lowercase().contains(sign)));
        self
    }

    pub(super) fn followed_by(mut self, later: Remarks) -> Remarks {
        later.0.iter().for_each(|line| self.push(line));
        self
    }

    /// `it said: …`, if it said anything.
    pub(super) fn quoted(self) -> Option<String> {
        if self.0.is_empty() { None } else { Some(format!("it said: {}", Vec::from(self.0).join(" / "))) }
    }
}
