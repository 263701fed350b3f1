//! A motif of a record, with its evidence and what to draw.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tactica::{Line, Theme};

use crate::vocabulary::MotifKey;
use crate::{Detail, Key, Pairs, Square, StoredMessage, StoredScore, Uci};

/// A motif found in a line, with its evidence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "finding")]
#[non_exhaustive]
pub struct StoredFinding {
    /// Its theme's key.
    #[schemars(with = "MotifKey")]
    pub motif: Key,
    /// Which shape of the motif it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub kind: Option<Key>,
    /// The move that shows it: an index into moves, followed by continuation.
    pub ply: usize,
    /// The move on which it pays off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "usize")]
    pub payoff: Option<usize>,
    /// The squares on which each role is played. A man's may be where it stands at a later move.
    pub squares: Pairs<Key, Vec<Square>>,
    /// The squares to highlight for each role, on the board after the move at ply.
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    pub marks: Pairs<Key, Vec<Square>>,
    /// The arrows to draw on that board, each from one square to another.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<[Square; 2]>,
    /// What it gains, in pawns. A mate is 1000.
    pub gain: i32,
    /// Moves that were not played, and prove it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "StoredProof")]
    pub proof: Option<StoredProof>,
    /// The scores that decided it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "StoredScores")]
    pub scores: Option<StoredScores>,
    /// It needs the continuation.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub implied: bool,
    /// It is an offer that the line declines and the proof accepts.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub declined: bool,
    /// The finding as a sentence, with --explain.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The text as messages.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<StoredMessage>,
    /// A detector from another crate has a theme that its key does not lead to.
    #[serde(skip)]
    theme: Remembered,
}

/// It is not stored, so it takes no part in equality.
#[derive(Debug, Clone, Default)]
struct Remembered(Option<&'static Theme>);

impl PartialEq for Remembered {
    fn eq(&self, _: &Remembered) -> bool {
        true
    }
}

/// Moves that were not played, and prove a finding.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StoredProof {
    /// The ply that the first of them would have had.
    pub ply: usize,
    /// The moves.
    pub moves: Vec<Uci>,
}

/// The solver's score as played, and with a queen promoted or a pass allowed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StoredScores {
    /// As played.
    pub played: StoredScore,
    /// With a queen promoted, or a pass allowed.
    pub alternative: StoredScore,
}

/// A finding that another displaced.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "suppressed")]
#[non_exhaustive]
pub struct StoredSuppressed {
    /// The finding.
    #[serde(flatten)]
    pub finding: StoredFinding,
    /// The motif that displaced it.
    #[schemars(with = "MotifKey")]
    pub by: Key,
    /// Why, as a clause that can follow "because", with --explain.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

impl StoredFinding {
    /// The record of what was `found` in `line`.
    pub fn new(found: &tactica::Finding, line: &Line, detail: Detail) -> StoredFinding {
        let marked =
            |role| found.marks().filter(move |mark| mark.role == role).map(|mark| Square(mark.square));
        let messages = if detail == Detail::Words { found.messages(line) } else { Vec::new() };
        StoredFinding {
            motif: found.motif().into(),
            kind: found.kind().map(Key::from),
            ply: found.ply(),
            payoff: found.payoff(),
            squares: found
                .roles()
                .map(|role| (role.into(), found.squares(role).map(Square).collect()))
                .collect(),
            marks: found.roles().map(|role| (role.into(), marked(role).collect())).collect(),
            arrows: found.arrows().iter().map(|&(from, to)| [Square(from), Square(to)]).collect(),
            gain: found.gain(),
            proof: found.proof().map(|proof| StoredProof {
                ply: proof.ply,
                moves: proof.moves.iter().map(|&unplayed| Uci::of(line, unplayed)).collect(),
            }),
            scores: found.scores().map(|scores| StoredScores {
                played: scores.played.into(),
                alternative: scores.alternative.into(),
            }),
            implied: found.is_implied(),
            declined: found.is_declined(),
            text: tactica::Message::joined(&messages),
            messages: messages.iter().map(StoredMessage::new).collect(),
            theme: Remembered(Some(found.theme())),
        }
    }

    /// Its entry in the vocabulary. A stored finding has none if its detector is not built in.
    pub fn theme(&self) -> Option<&'static Theme> {
        self.theme.0.or_else(|| self.motif.theme())
    }

    /// Its theme's name: "Discovered attack".
    pub fn name(&self) -> &str {
        self.theme().map_or(&self.motif, |theme| theme.name())
    }

    /// Its name, and whether it rests on moves that the given line lacks: "Fork (implied)".
    pub fn title(&self) -> String {
        let remark = match (self.implied, self.declined) {
            (true, true) => " (implied, declined)",
            (true, false) => " (implied)",
            (false, true) => " (declined)",
            (false, false) => "",
        };
        format!("{}{remark}", self.name())
    }

    /// The squares to highlight for each role: its `marks`, or its `squares` if it was stored without marks.
    pub fn highlights(&self) -> &Pairs<Key, Vec<Square>> {
        if self.marks.is_empty() { &self.squares } else { &self.marks }
    }

    pub(crate) fn drop_words(&mut self) {
        (self.text, self.messages) = Default::default();
    }
}
