//! All that is said of one position: what each side threatens, and which men hang or are pinned.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Role};
use tactica::Line;

use crate::fen::fen;
use crate::{Field, Pairs, Record, Replayed, Square, StoredMessage, StoredScore, Uci};

/// What each side threatens, and which men hang or are pinned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "threats")]
#[non_exhaustive]
pub struct Threats {
    /// The record's own id, else file:line.
    pub id: String,
    /// The position.
    pub fen: String,
    /// White's threats, and White's men that are in danger.
    pub white: SideThreats,
    /// The same for Black.
    pub black: SideThreats,
    /// Advice on how the input was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub note: Option<String>,
    /// The input's other fields or tags, as they came.
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    pub source: Pairs<String, Field>,
}

/// One side's threats, and its own men that are in danger.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "side")]
#[non_exhaustive]
pub struct SideThreats {
    /// Whether it is in check. It then cannot pass, so the other side has no threats, and none of its men hang.
    pub in_check: bool,
    /// What it wins by force if it is to move, the greatest gain first, one line for each target.
    pub threats: Vec<StoredThreat>,
    /// Its men that the other side wins by taking.
    pub hanging: Vec<Hanging>,
    /// Its men that hang by a count of attackers and guards, but that it does not pay to take.
    pub poisoned: Vec<Hanging>,
    /// Its men that shield their king, or a better man that would be lost.
    pub pinned: Vec<Pinned>,
}

/// A mate or a gain that a side has if it is to move.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "threat")]
#[non_exhaustive]
pub struct StoredThreat {
    /// What it wins, in pawns. A mate is 1000.
    pub gain: i32,
    /// The side's score with it played.
    pub score: StoredScore,
    /// The moves and what they win, as a sentence.
    pub text: String,
    /// The text as messages.
    pub messages: Vec<StoredMessage>,
    /// The line, from the position with that side to move.
    pub line: Record,
}

/// A man that can be taken.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "hanging")]
#[non_exhaustive]
pub struct Hanging {
    /// What it is.
    #[serde(with = "Piece")]
    #[schemars(with = "Piece")]
    pub piece: Role,
    /// Where it stands.
    pub square: Square,
    /// The move that takes it.
    pub capture: Uci,
    /// The same as a sentence.
    pub text: String,
    /// The text as messages.
    pub messages: Vec<StoredMessage>,
}

/// A man that is pinned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "pinned")]
#[non_exhaustive]
pub struct Pinned {
    /// What it is.
    #[serde(with = "Piece")]
    #[schemars(with = "Piece")]
    pub piece: Role,
    /// Where it stands.
    pub square: Square,
    /// The square of the piece that pins it.
    pub by: Square,
    /// The square of the man behind it.
    pub to: Square,
    /// The same as a sentence.
    pub text: String,
    /// The text as messages.
    pub messages: Vec<StoredMessage>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Role", rename_all = "lowercase")]
#[schemars(inline)]
enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Threats {
    /// The threats in a position, with no id or source yet.
    pub fn new(position: &Chess, white: SideThreats, black: SideThreats) -> Threats {
        Threats { id: String::new(), fen: fen(position), white, black, note: None, source: Pairs::default() }
    }

    /// White and Black, with their names.
    pub fn sides(&self) -> [(&'static str, &SideThreats); 2] {
        [("White", &self.white), ("Black", &self.black)]
    }

    /// The line of each threat, ready to be shown, with the id and the source of the position.
    pub fn lines(&self) -> impl Iterator<Item = Replayed> {
        let lines = self.white.threats.iter().chain(&self.black.threats).map(|threat| threat.line.clone());
        let named = |line: &mut Record| (line.id, line.source) = (self.id.clone(), self.source.clone());
        lines.filter_map(move |line| Some(line.replay().ok()?.with(named)))
    }
}

impl StoredThreat {
    /// The threat of a `line` that wins `gain` pawns, as it is `told`.
    pub fn new(gain: i32, score: tactica::Score, told: &tactica::Message, line: Record) -> StoredThreat {
        StoredThreat {
            gain,
            score: score.into(),
            text: told.to_string(),
            messages: vec![StoredMessage::new(told)],
            line,
        }
    }
}

impl Hanging {
    /// A man that falls to `capture` in the first position of `start`, as it is `told`.
    pub fn new(
        piece: Role,
        square: shakmaty::Square,
        start: &Line,
        capture: Move,
        told: &tactica::Message,
    ) -> Hanging {
        let (text, messages) = (told.to_string(), vec![StoredMessage::new(told)]);
        Hanging { piece, square: Square(square), capture: Uci::of(start, capture), text, messages }
    }
}

impl Pinned {
    /// A pinned man, as it is `told`. The `squares` are its own, the pinner's, and that of the man behind it.
    pub fn new(piece: Role, squares: [shakmaty::Square; 3], told: &tactica::Message) -> Pinned {
        let [square, by, to] = squares.map(Square);
        Pinned { piece, square, by, to, text: told.to_string(), messages: vec![StoredMessage::new(told)] }
    }
}
