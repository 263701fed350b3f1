//! Sentences about games, whose blanks also take sides and numbers.

use std::fmt;

use shakmaty::Color;
use shakmaty::san::SanPlus;
use tactica_analysis::Score;
use tactica_motif::{Argument, Sentence};

/// What the ids of these messages start with.
pub(super) const SCOPE: &str = "review";

/// As `sentences!`, for an enum that other crates choose from. Each variant's English is its documentation.
macro_rules! sayings {
    ($(#[$doc:meta])* $enum:ident { $($name:ident => $english:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $english] $name),+
        }

        impl $enum {
            pub(super) const ALL: &'static [tactica_motif::Sentence] =
                &[$(tactica_motif::Sentence::new(stringify!($name), $english)),+];
        }

        impl From<$enum> for tactica_motif::Sentence {
            fn from(saying: $enum) -> tactica_motif::Sentence {
                $enum::ALL[saying as usize]
            }
        }
    };
}
pub(super) use sayings;

/// What fills a blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Filling {
    /// A move or a score.
    Chess(Argument),
    /// A side or a number, in English.
    Text(String),
}

/// What some sentences can speak of, each thing under the name of its blank.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Words(Vec<(&'static str, Filling)>);

impl Words {
    /// `{side}` is this side, and `{other}` its opponent.
    pub fn of(side: Color) -> Words {
        let name = |side: Color| side.fold_wb("White", "Black");
        Words::default().text("side", name(side)).text("other", name(!side))
    }

    /// A move.
    pub fn san(self, name: &'static str, san: SanPlus) -> Words {
        self.with(name, Filling::Chess(Argument::Moves(vec![san])))
    }

    /// `{score}`.
    pub fn score(self, score: Score) -> Words {
        self.with("score", Filling::Chess(Argument::Score(score)))
    }

    /// A number, a time or the like.
    pub fn text(self, name: &'static str, text: impl ToString) -> Words {
        self.with(name, Filling::Text(text.to_string()))
    }

    fn with(mut self, name: &'static str, filling: Filling) -> Words {
        self.0.retain(|(known, _)| *known != name);
        self.0.push((name, filling));
        self
    }

    /// The sentence with its blanks filled. A debug build panics if one is left, so no test passes with it.
    pub fn say(&self, sentence: impl Into<Sentence>) -> Said {
        let sentence = sentence.into();
        let is_filled = |blank| self.0.iter().any(|(name, _)| *name == blank);
        debug_assert!(sentence.blanks().all(is_filled), "a blank is left in {:?}", sentence.english());
        let used = self.0.iter().filter(|(name, _)| sentence.blanks().any(|blank| blank == *name));
        Said { sentence, fillings: used.cloned().collect() }
    }
}

/// A sentence with its blanks filled. It displays in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Said {
    sentence: Sentence,
    fillings: Vec<(&'static str, Filling)>,
}

impl Said {
    /// The sentence's id in the catalogue.
    pub fn id(&self) -> String {
        self.sentence.id(SCOPE)
    }

    /// Each blank, once, with what fills it.
    pub fn fillings(&self) -> &[(&'static str, Filling)] {
        &self.fillings
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut told = self.sentence.english().to_owned();
        for (name, filling) in &self.fillings {
            let text = match filling {
                Filling::Chess(argument) => argument.to_string(),
                Filling::Text(text) => text.clone(),
            };
            told = told.replace(&format!("{{{name}}}"), &text);
        }
        f.write_str(&told)
    }
}
