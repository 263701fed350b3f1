//! The small values of a record: keys, squares, moves, scores and the input's fields.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};
use tactica::{Line, Theme};

/// A word of the vocabulary, such as a theme or a role. One that is read has only letters, digits, `_` and `-`,
/// so it needs no escapes in any format.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Key(Cow<'static, str>);

impl Key {
    /// The built-in theme that has this key.
    pub fn theme(&self) -> Option<&'static Theme> {
        tactica::themes().find(|theme| theme.key() == self.0)
    }
}

impl From<&'static str> for Key {
    fn from(key: &'static str) -> Key {
        Key(key.into())
    }
}

impl Deref for Key {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Key, D::Error> {
        const LONGEST: usize = 100;
        let key = String::deserialize(deserializer)?;
        let is_word = key.starts_with(char::is_alphanumeric)
            && key.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '-'));
        if !is_word || key.len() > LONGEST {
            return Err(D::Error::custom(format_args!("a key must be one word of at most {LONGEST} bytes")));
        }
        Ok(Key(key.into()))
    }
}

/// A square, by its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, JsonSchema)]
#[schemars(rename = "square")]
pub struct Square(#[schemars(with = "String", pattern("^[a-h][1-8]$"))] pub shakmaty::Square);

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name = [b'a' + self.0.file() as u8, b'1' + self.0.rank() as u8];
        serializer.serialize_str(str::from_utf8(&name).map_err(serde::ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        String::deserialize(deserializer)?.parse().map(Square).map_err(D::Error::custom)
    }
}

/// A move in UCI notation. Castling is e1g1, and in Chess960 king takes rook.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "move")]
pub struct Uci(#[schemars(with = "String", pattern("^[a-h][1-8][a-h][1-8][qrbn]?$"))] pub UciMove);

impl Uci {
    /// A move in or beside `line`, which says how castling is written.
    pub(crate) fn of(line: &Line, played: Move) -> Uci {
        Uci(played.to_uci(line.position(0).castles().mode()))
    }

    /// `moves` from `start`, for as long as they are legal.
    pub(crate) fn legal(start: &Chess, moves: &[Uci]) -> Vec<Move> {
        let mut position = start.clone();
        let play =
            |uci: &Uci| uci.0.to_move(&position).ok().inspect(|&played| position.play_unchecked(played));
        moves.iter().map_while(play).collect()
    }
}

impl fmt::Display for Uci {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An evaluation, from the solver's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename = "score", rename_all = "lowercase")]
pub enum StoredScore {
    /// An advantage in centipawns.
    Cp(i32),
    /// The solver mates in so many moves.
    Mate(u32),
    /// The solver is mated in so many moves.
    Mated(u32),
}

impl From<tactica::Score> for StoredScore {
    fn from(score: tactica::Score) -> StoredScore {
        match score {
            tactica::Score::Centipawns(centipawns) => StoredScore::Cp(centipawns),
            tactica::Score::Mates(moves) => StoredScore::Mate(moves),
            tactica::Score::Mated(moves) => StoredScore::Mated(moves),
        }
    }
}

impl From<StoredScore> for tactica::Score {
    fn from(score: StoredScore) -> tactica::Score {
        match score {
            StoredScore::Cp(centipawns) => tactica::Score::Centipawns(centipawns),
            StoredScore::Mate(moves) => tactica::Score::Mates(moves),
            StoredScore::Mated(moves) => tactica::Score::Mated(moves),
        }
    }
}

/// The value of one of the input's own fields, as it came.
#[derive(Debug, Clone)]
pub struct Field(Written);

#[derive(Debug, Clone)]
enum Written {
    Text(String),
    /// Anything but a string, with its numbers and keys as they were spelled.
    Json(Box<RawValue>),
}

impl Field {
    /// A string.
    pub fn text(text: impl Into<String>) -> Field {
        Field(Written::Text(text.into()))
    }

    /// The value that `json` spells. What is not JSON is kept as a string.
    pub fn json(json: &str) -> Field {
        // A record is one line, and only between tokens can JSON have a line break.
        match RawValue::from_string(json.replace(['\n', '\r'], " ")) {
            Ok(raw) => Field::of(raw).unwrap_or_else(|_| Field::text(json)),
            Err(_) => Field::text(json),
        }
    }

    fn of(raw: Box<RawValue>) -> serde_json::Result<Field> {
        if raw.get().starts_with('"') {
            serde_json::from_str::<String>(raw.get()).map(Field::text)
        } else {
            Ok(Field(Written::Json(raw)))
        }
    }

    /// Whether it is a string.
    pub fn is_text(&self) -> bool {
        matches!(self.0, Written::Text(_))
    }

    /// The string, or else the JSON.
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Written::Text(text) => text,
            Written::Json(json) => json.get(),
        }
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Field) -> bool {
        self.is_text() == other.is_text() && self.as_str() == other.as_str()
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Written::Text(text) => text.serialize(serializer),
            Written::Json(json) => json.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
        Field::of(Box::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
