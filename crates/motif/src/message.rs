//! A sentence as an id and its arguments, and its English.

use std::fmt;

use shakmaty::san::SanPlus;
use shakmaty::{Role, Square};
use tactica_analysis::Score;

use crate::gain::{in_words, listed, name};

/// An entry of the catalogue: English with blanks in braces. [`sentences!`](crate::sentences) declares them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sentence {
    name: &'static str,
    english: &'static str,
}

impl Sentence {
    /// What stands in for a sentence whose blanks cannot be filled: with the move, and without.
    pub(crate) const PLAIN: Sentence = Sentence::new("Text", "{move} shows it.");
    pub(crate) const SILENCE: Sentence = Sentence::new("Text", "");

    /// A sentence with its name and its English. [`sentences!`](crate::sentences) declares a list of them.
    pub const fn new(name: &'static str, english: &'static str) -> Sentence {
        Sentence { name, english }
    }

    /// Its id among the sentences of `scope`, which for a detector is its theme's key: `fork.Collects`.
    pub fn id(&self, scope: &str) -> String {
        format!("{scope}.{}", self.name)
    }

    /// Its English, with the blanks.
    pub fn english(&self) -> &'static str {
        self.english
    }

    /// The names of its blanks.
    pub fn blanks(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.pieces().filter_map(|(_, blank)| blank)
    }

    /// Each stretch of text, with the blank that follows it.
    fn pieces(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> + use<> {
        self.english.split_inclusive('}').map(|piece| {
            match piece.strip_suffix('}').and_then(|rest| rest.split_once('{')) {
                Some((text, blank)) => (text, Some(blank)),
                None => (piece, None),
            }
        })
    }
}

/// What fills a blank.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// One move, or several in a row.
    Moves(Vec<SanPlus>),
    /// Men, squares, or men on their squares: "knight", "f6", "the knight on f6".
    Men(Vec<(Option<Role>, Option<Square>)>),
    /// An evaluation.
    Score(Score),
    /// What a side comes out with: "a knight for a pawn", "the exchange".
    Gain {
        /// The men that it wins, the best first.
        won: Vec<Role>,
        /// The men that it gives.
        given: Vec<Role>,
        /// The piece that it promotes to.
        promoted: Option<Role>,
    },
}

/// A sentence with its blanks filled. It displays in English.
///
/// ```
/// use shakmaty::Role;
/// use tactica_motif::{Blanks, sentences};
///
/// sentences! { Wins => "That wins a {prize}." }
///
/// let message = Blanks::new("mine").role("prize", Role::Rook).say(Say::Wins);
/// assert_eq!((message.id(), message.to_string()), ("mine.Wins".into(), "That wins a rook.".into()));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    scope: &'static str,
    sentence: Sentence,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Asks `fill` for each blank of a sentence. [`Blanks`](crate::Blanks) has seen to it that it has them all.
    pub(crate) fn new(
        scope: &'static str,
        sentence: Sentence,
        fill: impl Fn(&str) -> Option<Argument>,
    ) -> Message {
        let mut arguments = Vec::new();
        for blank in sentence.blanks() {
            if arguments.iter().all(|&(known, _)| known != blank) {
                arguments.extend(fill(blank).map(|argument| (blank, argument)));
            }
        }
        Message { scope, sentence, arguments }
    }

    /// The sentence's id in the catalogue.
    pub fn id(&self) -> String {
        self.sentence.id(self.scope)
    }

    /// The sentence's English, with the blanks.
    pub fn english(&self) -> &'static str {
        self.sentence.english
    }

    /// Each blank, once, with what fills it.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Several messages as one English text.
    pub fn joined(messages: &[Message]) -> String {
        let mut text = String::new();
        for message in messages {
            let mut told = message.to_string();
            // After a colon the sentence goes on. A move keeps its capital, and has a digit or a dash.
            let is_word =
                told.split(' ').next().is_some_and(|first| first.chars().all(|it| it.is_ascii_alphabetic()));
            if let Some(initial) = told.get_mut(..1).filter(|_| is_word && text.ends_with(':')) {
                initial.make_ascii_lowercase();
            }
            text += if text.is_empty() { "" } else { " " };
            text += &told;
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut told = String::new();
        for (text, blank) in self.sentence.pieces() {
            told += text;
            if let Some((_, argument)) = self.arguments.iter().find(|(known, _)| Some(*known) == blank) {
                told += &argument.to_string();
            }
        }
        match told.strip_prefix("the ") {
            Some(rest) => write!(f, "The {rest}"),
            None => f.write_str(&told),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Moves(moves) => {
                f.write_str(&moves.iter().map(SanPlus::to_string).collect::<Vec<_>>().join(" "))
            }
            Argument::Men(men) => {
                let names: Vec<_> = men.iter().map(|&(man, square)| described(man, square)).collect();
                f.write_str(&listed(&names))
            }
            Argument::Score(score) => score.fmt(f),
            Argument::Gain { won, given, promoted } => f.write_str(&in_words(won, given, *promoted)),
        }
    }
}

fn described(man: Option<Role>, square: Option<Square>) -> String {
    match (man.map(name), square) {
        (Some(name), Some(square)) => format!("the {name} on {square}"),
        (None, Some(square)) => square.to_string(),
        (name, None) => name.unwrap_or_default().to_owned(),
    }
}

/// Declares a detector's sentences as an enum `Say`. Their blanks are those of
/// [`Evidence::says`](crate::Evidence::says), and `Say::ALL` lists them for
/// [`Detector::saying`](crate::Detector::saying). A name is part of a message's id, so it is kept once released.
#[macro_export]
macro_rules! sentences {
    ($($name:ident => $english:expr),+ $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names)]
        pub(crate) enum Say {
            $($name),+
        }

        impl Say {
            pub(crate) const ALL: &'static [$crate::Sentence] = &[$($crate::Sentence::new(stringify!($name), $english)),+];
        }

        impl ::core::convert::From<Say> for $crate::Sentence {
            #[inline]
            fn from(say: Say) -> $crate::Sentence {
                Say::ALL[say as usize]
            }
        }
    };
}
