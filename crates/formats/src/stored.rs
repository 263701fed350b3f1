//! Between the records of an input and those that hold their labels.

use tactica_record::{Field, Invalid, Pairs, Replayed, Row};

use crate::error::Fault;
use crate::source::Value;
use crate::write::fields::of_moment;
use crate::{Batch, InputRecord, Place, RecordError};

impl Batch {
    /// Each line of JSON Lines output as it was stored, labels and all.
    ///
    /// ```
    /// use tactica_formats::{Input, ReadOptions};
    /// use tactica_record::Row;
    ///
    /// let stored = r#"{"id": "a", "error": "there is no FEN"}"#;
    /// for batch in Input::from_reader("old.jsonl", stored.as_bytes(), &ReadOptions::default())? {
    ///     assert!(batch.rows().all(|(_, row)| matches!(row, Ok(Row::Failure(_)))));
    /// }
    /// # Ok::<(), tactica_formats::InputError>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = (Place<'_>, Result<Row, RecordError>)> {
        let parse = |text: &str| text.parse().map_err(|error: Invalid| Fault::Told(error.to_string()).into());
        self.texts().map(move |(place, text)| (place, text.and_then(parse)))
    }
}

impl<'a> InputRecord<'a> {
    /// Gives the labels of this record's line its id, its score, its note and its other fields.
    pub fn describe(&self, labelled: &mut tactica_record::Record) {
        labelled.id = self.id().into_owned();
        labelled.cp = self.cp;
        labelled.note = self.note().map(str::to_owned);
        labelled.source = self.stored_fields();
    }

    pub(crate) fn stored_fields(&self) -> Pairs<String, Field> {
        let field = |value| match value {
            Value::Text(text) => Field::text(text),
            Value::Json(json) => Field::json(&json),
        };
        self.source.iter().map(|(name, value)| (name.to_owned(), field(value))).collect()
    }

    /// The input that a stored record could have come from.
    pub(crate) fn of_stored(stored: &'a Replayed) -> InputRecord<'a> {
        let mut record =
            InputRecord::new(&stored.id, stored.line().truncated(stored.moves.len())).with_cp(stored.cp);
        record.source.fields.extend(stored.source.iter().map(|(name, field)| {
            let text = field.as_str().into();
            (name.into(), if field.is_text() { Value::Text(text) } else { Value::Json(text) })
        }));
        of_moment(stored).fold(record, |record, (name, value)| record.with_field(name, value))
    }
}
