//! A record that is known to be a moment.

use tactica_record::{Replayed, StoredMoment};

/// The record, and its moment.
pub(super) type Told<'a> = (&'a Replayed, &'a StoredMoment);
