//! A line of JSON Lines: `{"id", "fen", "moves"}`, a row of Lichess's as an object, or our own record.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use shakmaty::{EnPassantMode, Position};
use tactica::Line;
use tactica_replay::{move_tokens, parse_position};

use crate::error::{Fault, excerpt};
use crate::record::{after_setup, centipawns, check_variants, replay};
use crate::source::{Fields, Value, is_named};
use crate::{MAX_FIELDS, Record, RecordError};

/// The keys of our record that hold the verdict. They are worked out afresh.
const VERDICT_KEYS: [&str; 7] = ["san", "continuation", "headline", "motifs", "suppressed", "themes", "note"];

pub(super) fn read<'a>(
    text: &'a str,
    setup_move: Option<bool>,
    record: &mut Record<'a>,
) -> Result<Line, RecordError> {
    let mut fields = object(text)?;
    let lichess_id = take(&mut fields, "PuzzleId")?;
    let is_lichess = lichess_id.is_some() && fields.iter().all(|(name, _)| name != "id");
    let id = if is_lichess {
        lichess_id
    } else {
        fields.extend(lichess_id.map(|id| ("PuzzleId".into(), id)));
        take(&mut fields, "id")?
    };
    record.id = id.map(|(Value::Text(id) | Value::Json(id))| id).filter(|id| !id.is_empty());

    let Some(fen) = take(&mut fields, "fen")? else {
        let earlier = take(&mut fields, "error")?;
        return Err(earlier.map_or(Fault::NoFen, |message| Fault::Told(message.as_str().to_owned())).into());
    };
    let moves = match take(&mut fields, "moves")? {
        None => take(&mut fields, "solution")?,
        moves => moves,
    };
    let setup = take(&mut fields, "setup")?;
    record.cp = take(&mut fields, "cp")?.map_or(Ok(None), |cp| centipawns(cp.as_str()))?;
    record.source.fields = source(fields)?;
    check_variants(&record.source.fields)?;

    let moves = moves.map_or(Ok(Cow::Borrowed("")), written_moves)?;
    let first_is_setup = match setup.as_ref().map(Value::as_str) {
        None => is_lichess,
        Some("true") => true,
        Some("false") => false,
        Some(setup) => return replay_after(setup, fen.as_str(), &moves),
    };
    replay(fen.as_str(), &moves, setup_move.unwrap_or(first_is_setup))
}

/// Removes the field `key`. A null is as good as none.
fn take<'a>(fields: &mut Fields<'a>, key: &'static str) -> Result<Option<Value<'a>>, Fault> {
    let mut found = fields.extract_if(.., |(name, _)| is_named(name, key)).map(|(_, value)| value);
    match (found.next(), found.next()) {
        (_, Some(_)) => Err(Fault::Twice(key)),
        (value, None) => Ok(value.filter(|value| *value != Value::Json("null".into()))),
    }
}

/// What is left of an object, with the `source` of our own record unpacked.
fn source(mut fields: Fields<'_>) -> Result<Fields<'_>, Fault> {
    if !["headline", "motifs"].iter().all(|key| fields.iter().any(|(name, _)| name == key)) {
        return Ok(fields);
    }
    fields.retain(|(name, _)| !VERDICT_KEYS.contains(&&**name));
    if let Some(index) = fields.iter().position(|(name, _)| name == "source")
        && let Value::Json(Cow::Borrowed(json)) = fields[index].1
        && json.starts_with('{')
    {
        fields.splice(index..=index, object(json)?);
    }
    Ok(fields)
}

fn written_moves(moves: Value<'_>) -> Result<Cow<'_, str>, Fault> {
    match moves {
        Value::Text(moves) => Ok(moves),
        Value::Json(json) => match serde_json::from_str::<Vec<String>>(&json) {
            Ok(moves) => Ok(moves.join(" ").into()),
            Err(_) => Err(Fault::BadValue {
                key: "moves",
                wanted: "a string or an array of strings",
                found: excerpt(&json),
            }),
        },
    }
}

/// The line from `fen`, which the move in the object `setup` must lead to.
fn replay_after(setup: &str, fen: &str, moves: &str) -> Result<Line, RecordError> {
    let wanted = "true, false or an object with \"fen\" and \"move\"";
    let bad = || Fault::BadValue { key: "setup", wanted, found: excerpt(setup) };
    let mut fields = object(setup).map_err(|_| bad())?;
    let (before, played) = take(&mut fields, "fen")?.zip(take(&mut fields, "move")?).ok_or_else(bad)?;
    let mut line = after_setup(parse_position(before.as_str())?, played.as_str())?;
    let (reached, given) = (line.end(), parse_position(fen)?);
    let passant = |position: &shakmaty::Chess| position.ep_square(EnPassantMode::Legal);
    if reached.board() != given.board()
        || reached.turn() != given.turn()
        || passant(&given).is_some_and(|square| passant(reached) != Some(square))
    {
        return Err(Fault::SetupMismatch.into());
    }
    move_tokens(moves).try_for_each(|token| line.push_token(token))?;
    Ok(line)
}

/// The fields of a JSON object, in their order and spelling.
pub(crate) fn object(text: &str) -> Result<Fields<'_>, Fault> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let fields = parser.deserialize_map(FieldsInOrder).and_then(|fields| parser.end().map(|()| fields));
    fields.map_err(|error| match error.to_string() {
        cause if cause.starts_with(&Fault::TooWide.to_string()) => Fault::TooWide,
        cause => Fault::Json(excerpt(&cause.replace(" at line 1 column ", " at column "))),
    })
}

struct FieldsInOrder;

impl<'a> Visitor<'a> for FieldsInOrder {
    type Value = Fields<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Fields<'a>, A::Error> {
        let string = |json: &'a str| match json.get(1..json.len() - 1) {
            Some(plain) if !plain.contains('\\') => Ok(Cow::Borrowed(plain)),
            _ => serde_json::from_str(json).map(Cow::Owned).map_err(serde::de::Error::custom),
        };
        let mut fields = Vec::new();
        while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            if fields.len() == MAX_FIELDS {
                return Err(serde::de::Error::custom(Fault::TooWide));
            }
            let value = match value.get() {
                json if json.starts_with('"') => Value::Text(string(json)?),
                json => Value::Json(json.into()),
            };
            fields.push((string(name.get())?, value));
        }
        Ok(fields)
    }
}
