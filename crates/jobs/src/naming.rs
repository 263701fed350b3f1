//! How a record is named: by its place in a message, and by its id.

use std::fmt::Display;

use tactica_formats::{InputRecord, Place, RecordError};

/// The message for a record that cannot be tagged.
pub(crate) fn placed(record: &InputRecord, error: &RecordError) -> String {
    at(record.place().map(|place| place.of(error)), error)
}

pub(crate) fn at(place: Option<Place>, error: impl Display) -> String {
    place.map_or_else(|| error.to_string(), |place| format!("{place}: {error}"))
}

pub(crate) fn has_id(record: &InputRecord, wanted: &str) -> bool {
    let id = record.id();
    is_id(&id, wanted, || record.place().is_some_and(|place| place.to_string() == id))
}

/// An id of the form `file:line` may be given without its folders, or as the line alone.
pub(crate) fn is_id(id: &str, wanted: &str, is_place: impl Fn() -> bool) -> bool {
    id.strip_suffix(wanted)
        .is_some_and(|rest| rest.is_empty() || (rest.ends_with([':', '/', '\\']) && is_place()))
}
