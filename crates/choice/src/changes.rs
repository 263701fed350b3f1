//! How a record's themes differ from those that its input gave it.

use std::str::FromStr;

use tactica::Theme;
use tactica_record::{Changes, Key, Record, listed_keys};

use crate::ChoiceError;
use crate::clean::MATE;

/// The keys that a database uses. It cannot be said to lack any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Vocabulary {
    /// Those that Lichess has too. It is read from `lichess`.
    Lichess,
    /// All of Tactica's. It is read from `all`.
    All,
}

impl FromStr for Vocabulary {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Vocabulary, ChoiceError> {
        match text.to_ascii_lowercase().as_str() {
            "lichess" => Ok(Vocabulary::Lichess),
            "all" => Ok(Vocabulary::All),
            _ => Err(ChoiceError::about("the vocabulary", text, "is neither lichess nor all")),
        }
    }
}

/// Lichess leaves the first key off a puzzle that has the second, so its absence there is no opinion.
const LEFT_OFF: [(&str, &str); 5] = [
    ("discoveredCheck", "doubleCheck"),
    ("kingsideAttack", "fork"),
    ("kingsideAttack", "backRankMate"),
    ("queensideAttack", "fork"),
    ("queensideAttack", "backRankMate"),
];

/// What a line achieves. It has just one of these if its score is known.
const GOALS: [&str; 4] = [MATE, "crushing", "advantage", "equality"];

/// The changes from `theirs`, a list of keys with anything between them. Keys that we do not know are left alone.
pub(crate) fn changes(record: &Record, theirs: &str, vocabulary: Vocabulary, has_engine: bool) -> Changes {
    let theirs: Vec<_> = listed_keys(theirs).collect();
    let they_have = |key: &str| theirs.iter().any(|their| their.eq_ignore_ascii_case(key));
    let we_have = |key: &str| record.themes.iter().any(|our| **our == *key);
    let they_could_have = |key: &str| {
        let is_left_off = || LEFT_OFF.iter().any(|&(left_off, beside)| left_off == key && they_have(beside));
        vocabulary == Vocabulary::All
            || (tactica::lichess_themes().any(|known| known.key() == key) && !is_left_off())
    };
    let we_could_tell = |theme: &Theme| {
        if GOALS.contains(&theme.key()) {
            theme.key() == MATE || GOALS.into_iter().any(we_have)
        } else {
            has_engine || !theme.needs_scores()
        }
    };
    // A finding that gave way to another is still true of the line.
    let is_true =
        |key: &str| we_have(key) || record.suppressed.iter().any(|lost| *lost.finding.motif == *key);

    let mut changes = Changes::default();
    changes.added.extend(record.themes.iter().filter(|key| !they_have(key) && they_could_have(key)).cloned());
    let removed = tactica::themes().filter(|theme| they_have(theme.key()) && !is_true(theme.key()));
    changes.removed.extend(removed.filter(|theme| we_could_tell(theme)).map(|theme| Key::from(theme.key())));
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_that_is_named_here_is_a_theme() {
        let left_off = LEFT_OFF.into_iter().flat_map(<[_; 2]>::from);
        for key in left_off.chain(GOALS) {
            assert_eq!(tactica::theme(key).map(Theme::key), Ok(key));
        }
    }
}
