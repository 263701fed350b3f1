//! A record's steps, and the messages behind each text.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shakmaty::san::SanPlus;
use tactica::Line;
use tactica::story::{self, Kind};
use tactica_story::game::{Filling, Said};

use crate::vocabulary::MotifKey;
use crate::{Key, Pairs, Square, StoredScore, Uci};

const KINDS: [Kind; 4] = [Kind::Threat, Kind::Defence, Kind::Try, Kind::Danger];

/// One move of the line: what it does, and the variations that show why.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "step")]
#[non_exhaustive]
pub struct StoredStep {
    /// An index into moves, followed by continuation.
    pub ply: usize,
    /// The finding that tells what the move does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "MotifKey")]
    pub motif: Option<Key>,
    /// What a coach would say of the move.
    pub text: String,
    /// The text as messages.
    pub messages: Vec<StoredMessage>,
    /// The text quotes the main ones, which come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 3))]
    pub variations: Vec<StoredVariation>,
}

/// Moves off the line, cut where their point is plain.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "variation")]
#[non_exhaustive]
pub struct StoredVariation {
    /// The question that it answers. A threat and a danger follow a pass at ply - 1.
    #[serde(serialize_with = "write_kind", deserialize_with = "read_kind")]
    #[schemars(with = "String", extend("enum" = KINDS.map(Kind::as_str)))]
    pub kind: Kind,
    /// The ply that its first move would have had.
    pub ply: usize,
    /// Its moves.
    #[schemars(length(min = 1))]
    pub moves: Vec<Uci>,
}

/// A sentence in a form that can be translated.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "message")]
#[non_exhaustive]
pub struct StoredMessage {
    /// A key of the catalogue that `tactica themes --messages` prints.
    pub id: String,
    /// What fills each blank of its template.
    pub args: Pairs<Cow<'static, str>, StoredArgument>,
}

/// What fills a blank.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "argument", rename_all = "lowercase")]
#[non_exhaustive]
pub enum StoredArgument {
    /// One move, or several in a row.
    San(#[schemars(with = "Vec<String>")] Vec<SanPlus>),
    /// Men, squares, or men on their squares.
    Men(Vec<StoredMan>),
    /// An evaluation.
    Score(StoredScore),
    /// What a side comes out with.
    Gain(StoredGain),
    /// Anything else, in English.
    Text(String),
}

/// What a side comes out with. Men that were exchanged for their like are in neither list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct StoredGain {
    /// The men that it wins, the best first.
    pub won: Vec<String>,
    /// The men that it gives.
    pub given: Vec<String>,
    /// The piece that it promotes to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String")]
    pub promoted: Option<String>,
    /// All of that in English: "a knight for a pawn".
    pub text: String,
}

/// The defence that holds, or the answer to a move that throws the game away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Flaw {
    /// The ply that its first move, the opponent's, would have had.
    pub ply: usize,
    /// Its moves.
    #[schemars(length(min = 1))]
    pub moves: Vec<Uci>,
}

impl Flaw {
    pub(crate) fn new(flaw: &story::Branch, line: &Line) -> Flaw {
        Flaw {
            ply: flaw.ply(),
            moves: flaw.moves().iter().map(|&unplayed| Uci::of(line, unplayed)).collect(),
        }
    }
}

/// A man, a square, or a man on its square.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline, extend("minProperties" = 1))]
#[non_exhaustive]
pub struct StoredMan {
    /// What it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "String", extend("enum" = ["pawn", "knight", "bishop", "rook", "queen", "king"]))]
    pub piece: Option<String>,
    /// Where it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Square")]
    pub square: Option<Square>,
}

impl StoredStep {
    pub(crate) fn new(step: &story::StoryStep, line: &Line) -> StoredStep {
        let variation = |shown: &story::Branch| StoredVariation {
            kind: shown.kind(),
            ply: shown.ply(),
            moves: shown.moves().iter().map(|&unplayed| Uci::of(line, unplayed)).collect(),
        };
        StoredStep {
            ply: step.ply(),
            motif: step.motif().map(Key::from),
            text: step.text(),
            messages: step.messages().iter().map(StoredMessage::new).collect(),
            variations: step.variations().iter().map(variation).collect(),
        }
    }
}

impl StoredMessage {
    pub(crate) fn new(message: &tactica::Message) -> StoredMessage {
        let args = message
            .arguments()
            .iter()
            .map(|(blank, filling)| ((*blank).into(), StoredArgument::new(filling)));
        StoredMessage { id: message.id(), args: args.collect() }
    }
}

impl From<&Said> for StoredMessage {
    fn from(said: &Said) -> StoredMessage {
        let argument = |filling: &Filling| match filling {
            Filling::Chess(argument) => StoredArgument::new(argument),
            Filling::Text(text) => StoredArgument::Text(text.clone()),
        };
        let args = said.fillings().iter().map(|(blank, filling)| ((*blank).into(), argument(filling)));
        StoredMessage { id: said.id(), args: args.collect() }
    }
}

impl StoredArgument {
    fn new(argument: &tactica::Argument) -> StoredArgument {
        let named = |role| tactica::Argument::Men(vec![(Some(role), None)]).to_string();
        match argument {
            tactica::Argument::Moves(moves) => StoredArgument::San(moves.clone()),
            tactica::Argument::Men(men) => StoredArgument::Men(
                men.iter()
                    .map(|&(role, square)| StoredMan { piece: role.map(named), square: square.map(Square) })
                    .collect(),
            ),
            tactica::Argument::Score(score) => StoredArgument::Score((*score).into()),
            tactica::Argument::Gain { won, given, promoted } => StoredArgument::Gain(StoredGain {
                won: won.iter().copied().map(named).collect(),
                given: given.iter().copied().map(named).collect(),
                promoted: promoted.map(named),
                text: argument.to_string(),
            }),
            other => StoredArgument::Text(other.to_string()),
        }
    }
}

fn write_kind<S: Serializer>(kind: &Kind, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.as_str())
}

fn read_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
    let name = Key::deserialize(deserializer)?;
    let kind = KINDS.into_iter().find(|kind| *kind.as_str() == *name);
    kind.ok_or_else(|| D::Error::custom(format_args!("\"{}\" is no kind of variation", &*name)))
}
