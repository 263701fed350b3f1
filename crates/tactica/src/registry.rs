//! The one list of themes. `tactica themes`, the reference page and the JSON Schema are made from it.

use std::fmt;

use tactica_motif::{Detector, Theme};

/// The built-in detectors. Of two findings that rank alike, the one listed first here comes first.
pub(crate) static DETECTORS: &[&Detector] = &[&tactica_mate::MATE];

/// Every built-in theme: the motifs, then the patterns, then the conventions.
pub fn themes() -> impl Iterator<Item = &'static Theme> + Clone {
    DETECTORS.iter().map(|detector| detector.theme())
}

/// The built-in theme with this key.
///
/// ```
/// assert_eq!(tactica::theme("mate").unwrap().name(), "Checkmate");
/// assert_eq!(tactica::theme("Mat").unwrap_err().nearest(), "mate");
/// ```
pub fn theme(key: &str) -> Result<&'static Theme, UnknownTheme> {
    themes().find(|theme| theme.key() == key).ok_or_else(|| {
        let likeness = |theme: &&Theme| {
            let typed = key.to_lowercase();
            let against = |known: &str| strsim::jaro_winkler(&typed, &known.to_lowercase());
            against(theme.key()).max(against(theme.name()))
        };
        let nearest = themes().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).map_or("mate", Theme::key);
        UnknownTheme { key: key.to_owned(), nearest }
    })
}

/// A key that is not in the vocabulary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnknownTheme {
    key: String,
    nearest: &'static str,
}

impl UnknownTheme {
    /// The known key that is most like it.
    pub fn nearest(&self) -> &'static str {
        self.nearest
    }
}

impl fmt::Display for UnknownTheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no theme {:?}; did you mean {:?}?", self.key, self.nearest)
    }
}

impl std::error::Error for UnknownTheme {}
