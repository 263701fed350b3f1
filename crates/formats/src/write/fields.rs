//! What a record adds to its line, as columns of a sheet or tags of PGN.

use tactica_record::{Key, Replayed};

/// Keys with a space between them.
pub(crate) fn joined(keys: &[Key]) -> String {
    keys.iter().map(|key| &**key).collect::<Vec<_>>().join(" ")
}

/// The columns, and the tags of PGN, that say how the themes differ from the input's own.
pub(super) const CHANGES: [&str; 2] = ["TacticaAdded", "TacticaRemoved"];

/// What a record has under each name of [`CHANGES`].
pub(super) fn changes(record: &Replayed) -> impl Iterator<Item = (&'static str, String)> {
    let keys = record.changes.iter().flat_map(|changes| [&changes.added, &changes.removed]);
    CHANGES.into_iter().zip(keys.map(|keys| joined(keys)))
}

/// The names of what a moment adds to its line, as columns or tags.
pub(crate) const MOMENT: [&str; 6] = ["Player", "Outcome", "Played", "Course", "AllowedBy", "Safe"];

/// Those fields of a record, if it is a moment.
pub(crate) fn of_moment(record: &Replayed) -> impl Iterator<Item = (&'static str, String)> {
    record.moment.iter().flat_map(|moment| {
        let values = [
            Some(moment.player.clone()),
            Some(moment.counted_outcome().as_str().to_owned()),
            Some(moment.played_san.to_string()),
            moment.course.map(|course| course.as_str().to_owned()),
            moment.allowed_by.clone(),
            moment.safe_san.map(|safe| safe.to_string()),
        ];
        MOMENT.into_iter().zip(values).filter_map(|(name, value)| Some((name, value?)))
    })
}
