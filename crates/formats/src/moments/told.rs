//! A record that is known to be a moment.

use tactica_record::{Moment, Replayed};

/// The record, and its moment.
pub(super) type Told<'a> = (&'a Replayed, &'a Moment);
