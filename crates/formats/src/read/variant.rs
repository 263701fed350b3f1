//! The names that files give to the kind of chess.

use crate::error::{Fault, excerpt};
use crate::names::is_named;
use crate::source::{Fields, Value};

const CHESS: [&str; 12] = [
    "",
    "?",
    "standard",
    "standardchess",
    "chess",
    "normal",
    "classical",
    "fromposition",
    "odds",
    "oddschess",
    "handicap",
    "thematic",
];

const CHESS960: [&str; 11] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "freestyle",
    "freestylechess",
    "frc",
    "dfrc",
    "doublefischerrandom",
    "doublechess960",
    "wild/fr",
];

pub(crate) fn is_chess960(name: &str) -> bool {
    CHESS960.iter().any(|known| is_named(name, known))
}

/// Refuses a variant by its name in a `Variant` tag or column.
pub(crate) fn check_variant(name: &str) -> Result<(), Fault> {
    let is_read = CHESS.iter().any(|known| is_named(name, known)) || is_chess960(name);
    if is_read { Ok(()) } else { Err(Fault::Variant(excerpt(name))) }
}

/// Refuses a variant that a field names.
pub(crate) fn check_variants(fields: &Fields) -> Result<(), Fault> {
    let named =
        fields.iter().filter(|(name, value)| is_named(name, "variant") && matches!(value, Value::Text(_)));
    named.map(|(_, value)| value.as_str()).try_for_each(check_variant)
}
