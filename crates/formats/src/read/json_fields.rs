//! The fields of a JSON object, as they were written.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::MAX_FIELDS;
use crate::error::{Fault, excerpt};
use crate::names::is_named;
use crate::source::{Fields, Value};

/// The fields of a JSON object, in their order and spelling.
pub(crate) fn object(text: &str) -> Result<Fields<'_>, Fault> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let fields = parser.deserialize_map(FieldsInOrder).and_then(|fields| parser.end().map(|()| fields));
    fields.map_err(|error| syntax_fault(&error))
}

/// Removes the field `key`. A null is as good as none.
pub(super) fn take<'a>(fields: &mut Fields<'a>, key: &'static str) -> Result<Option<Value<'a>>, Fault> {
    let mut found = fields.extract_if(.., |(name, _)| is_named(name, key)).map(|(_, value)| value);
    match (found.next(), found.next()) {
        (_, Some(_)) => Err(Fault::Twice(key)),
        (value, None) => Ok(value.filter(|value| *value != Value::Json("null".into()))),
    }
}

pub(super) fn written_moves(moves: Value<'_>) -> Result<Cow<'_, str>, Fault> {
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

pub(super) fn syntax_fault(error: &serde_json::Error) -> Fault {
    match error.to_string() {
        cause if cause.starts_with(&Fault::TooWide.to_string()) => Fault::TooWide,
        cause => Fault::Json(excerpt(&cause.replace(" at line 1 column ", " at column "))),
    }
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
