//! The fields of a JSON object, as they were written.

use std::borrow::Cow;

use tactica_record::Pairs;

use serde_json::value::RawValue;

use crate::MAX_FIELDS;
use crate::error::{Fault, excerpt};
use crate::source::{Fields, Value};
use crate::values::is_named;

/// The fields of a JSON object, in their order and spelling.
pub(crate) fn object<'a>(text: &'a str) -> Result<Fields<'a>, Fault> {
    let pairs: Pairs<&RawValue, &RawValue> = serde_json::from_str(text).map_err(syntax_fault)?;
    if pairs.len() > MAX_FIELDS {
        return Err(Fault::TooWide);
    }
    let field = |&(name, value): &(&'a RawValue, &'a RawValue)| match value.get() {
        json if json.starts_with('"') => Ok((string(name.get())?, Value::Text(string(json)?))),
        json => Ok((string(name.get())?, Value::Json(json.into()))),
    };
    pairs.iter().map(field).collect()
}

fn string(json: &str) -> Result<Cow<'_, str>, Fault> {
    match json.get(1..json.len() - 1) {
        Some(plain) if !plain.contains('\\') => Ok(Cow::Borrowed(plain)),
        _ => serde_json::from_str(json).map(Cow::Owned).map_err(syntax_fault),
    }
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

pub(super) fn syntax_fault(error: serde_json::Error) -> Fault {
    Fault::Json(excerpt(&error.to_string().replace(" at line 1 column ", " at column ")))
}
