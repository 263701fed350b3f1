//! A key, and what it means.

use tactica_replay::{Line, ReplayError};

/// What kind of label a theme is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    /// A tactical idea. It has evidence and may be the headline.
    Motif,
    /// A named mate or a sacrifice. It has evidence and is never the headline.
    Pattern,
    /// A description of the line, such as its length or phase. It has no evidence.
    Convention,
}

/// A line that shows a theme.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The position, the solver to move.
    pub fen: &'static str,
    /// The moves, in SAN.
    pub moves: &'static str,
    /// Where it comes from.
    pub source: &'static str,
}

impl Example {
    /// The example replayed.
    pub fn line(&self) -> Result<Line, ReplayError> {
        Line::parse(self.fen, self.moves)
    }
}

/// One entry of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    key: &'static str,
    name: &'static str,
    definition: &'static str,
    class: Class,
    example: Option<Example>,
    needs_scores: bool,
}

impl Theme {
    /// A theme of the class [`Class::Motif`].
    pub const fn motif(key: &'static str, name: &'static str, definition: &'static str) -> Theme {
        Theme { key, name, definition, class: Class::Motif, example: None, needs_scores: false }
    }

    /// A theme of the class [`Class::Pattern`].
    pub const fn pattern(key: &'static str, name: &'static str, definition: &'static str) -> Theme {
        Theme { class: Class::Pattern, ..Theme::motif(key, name, definition) }
    }

    /// A theme of the class [`Class::Convention`].
    pub const fn convention(key: &'static str, name: &'static str, definition: &'static str) -> Theme {
        Theme { class: Class::Convention, ..Theme::motif(key, name, definition) }
    }

    /// Adds an [`Example`].
    #[must_use]
    pub const fn shown_by(self, source: &'static str, fen: &'static str, moves: &'static str) -> Theme {
        Theme { example: Some(Example { fen, moves, source }), ..self }
    }

    /// Says that the theme can seldom be told from the board alone.
    #[must_use]
    pub const fn needing_scores(self) -> Theme {
        Theme { needs_scores: true, ..self }
    }

    /// The key, spelled as on Lichess where Lichess has it: `discoveredAttack`.
    #[inline]
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The name for people: "Discovered attack".
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it means, in a sentence or two.
    pub const fn definition(&self) -> &'static str {
        self.definition
    }

    /// What kind of label it is.
    #[inline]
    pub const fn class(&self) -> Class {
        self.class
    }

    /// A line that shows it.
    pub const fn example(&self) -> Option<Example> {
        self.example
    }

    /// Whether it takes scores to find it, but for the few cases that are exact.
    pub const fn needs_scores(&self) -> bool {
        self.needs_scores
    }
}
