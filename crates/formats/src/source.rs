//! The fields of a record that we do not interpret, kept as they came.

use std::borrow::Cow;

use crate::csv::Row;

/// The value of one field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    /// Valid JSON other than a string.
    Json(Cow<'a, str>),
}

impl Value<'_> {
    pub(crate) fn as_str(&self) -> &str {
        let (Value::Text(text) | Value::Json(text)) = self;
        text
    }

    pub(crate) fn into_owned(self) -> Value<'static> {
        match self {
            Value::Text(text) => Value::Text(text.into_owned().into()),
            Value::Json(json) => Value::Json(json.into_owned().into()),
        }
    }
}

pub(crate) type Fields<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

/// A row is kept whole, so that it can be copied to CSV without being taken apart.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source<'a> {
    pub(crate) row: Option<Row<'a>>,
    pub(crate) fields: Fields<'a>,
}

impl Source<'_> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Value<'_>)> {
        let cells = self.row.iter().flat_map(Row::other_cells).map(|(name, cell)| (name, Value::Text(cell)));
        cells.chain(self.fields.iter().map(|(name, value)| {
            let value = match value {
                Value::Text(text) => Value::Text(Cow::Borrowed(text)),
                Value::Json(json) => Value::Json(Cow::Borrowed(json)),
            };
            (&**name, value)
        }))
    }
}
