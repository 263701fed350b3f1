//! How hard a line is.

use std::str::FromStr;

use tactica_record::Replayed;

use crate::ChoiceError;

/// The field that holds a line's rating.
pub(crate) const RATING: &str = "Rating";

/// A range of ratings, with both its ends. It is read from `1200..1600`, `1200..` or `..1600`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ratings {
    min: Option<u16>,
    max: Option<u16>,
}

impl Ratings {
    /// The ratings from `min` to `max`. Either end may be open.
    pub fn new(min: Option<u16>, max: Option<u16>) -> Result<Ratings, ChoiceError> {
        match min.zip(max) {
            Some((min, max)) if min > max => {
                Err(ChoiceError::new(format!("no rating is from {min} to {max}; the lower comes first")))
            }
            _ => Ok(Ratings { min, max }),
        }
    }

    /// How far a rating lies outside it.
    pub(crate) fn gap(self, rating: i64) -> u64 {
        let (min, max) = (self.min.map_or(i64::MIN, i64::from), self.max.map_or(i64::MAX, i64::from));
        rating.abs_diff(rating.clamp(min, max))
    }
}

impl FromStr for Ratings {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Ratings, ChoiceError> {
        let end = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
        match text.split_once("..").and_then(|(min, max)| end(min.trim()).zip(end(max.trim()))) {
            None | Some((None, None)) => {
                Err(ChoiceError::about("the range", text, "is not like 1200..1600, 1200.. or ..1600"))
            }
            Some((min, max)) => Ratings::new(min, max),
        }
    }
}

/// The number in the field `name`, unless that is blank. Data frames write `1500.0`, and a gap as `NaN`.
pub(crate) fn number(name: &str, text: Option<&str>) -> Result<Option<i64>, ChoiceError> {
    let text = text.unwrap_or_default().trim();
    if tactica_record::is_blank(text) {
        return Ok(None);
    }
    match text.parse::<f64>() {
        Ok(number) if number.abs() <= f64::from(i32::MAX) => Ok(Some(number.round() as i64)),
        _ => Err(ChoiceError::about(&format!("the {name}"), text, "is not a number that can be compared")),
    }
}

/// A record's own rating, or else the estimate.
pub(crate) fn rating(record: &Replayed) -> Result<i64, ChoiceError> {
    Ok(number(RATING, record.field(RATING))?.unwrap_or_else(|| estimate(record)))
}

pub(crate) fn estimate(record: &Replayed) -> i64 {
    tactica_review::estimate_rating(record).into()
}
