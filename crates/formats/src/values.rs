//! The small values of a record, as spreadsheets and data frames write them.

use unicode_normalization::UnicodeNormalization;

use crate::error::{Fault, excerpt};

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
