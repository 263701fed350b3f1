//! The scope of a coach's sentences.

use tactica::Blanks;

/// What the ids of a coach's messages start with.
pub(crate) const SCOPE: &str = "coach";

pub(crate) fn blanks() -> Blanks {
    Blanks::new(SCOPE)
}
