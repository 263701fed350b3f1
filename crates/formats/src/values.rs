//! The names and small values of a record, as people, spreadsheets and data frames write them.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Fault, excerpt};
use crate::source::{Fields, Value};

/// Spreadsheets and data frames write whole numbers as `350.0`, `350,00` or `−12`.
pub(crate) fn centipawns(text: &str) -> Option<i32> {
    // With three zeros, the mark may stand between thousands.
    let zeros = text.rsplit_once(['.', ',']).filter(|(_, zeros)| matches!(*zeros, "" | "0" | "00"));
    let whole = zeros.map_or(text, |(whole, _)| whole);
    whole.parse().ok().or_else(|| {
        let number: f64 = whole.nfkc().collect::<String>().replace(['−', '–'], "-").parse().ok()?;
        if number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX) { Some(number as i32) } else { None }
    })
}

/// Reads whether the first move is the opponent's.
pub(crate) fn yes_or_no(text: &str) -> Result<Option<bool>, Fault> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "1" | "yes" | "true" => Ok(Some(true)),
        "0" | "no" | "false" => Ok(Some(false)),
        _ => Err(Fault::BadValue { key: "TacticaSetupMove", wanted: "yes or no", found: excerpt(text) }),
    }
}

/// Whether a field's name is `key`, whatever its letter case and its spaces, dashes or underscores.
pub(crate) fn is_named(name: &str, key: &str) -> bool {
    let letters = name.chars().filter(|c| !(c.is_whitespace() || matches!(c, '_' | '-' | '\u{feff}')));
    letters.map(|c| c.to_ascii_lowercase()).eq(key.chars().map(|c| c.to_ascii_lowercase()))
}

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
