//! The orders that lines can be put in.

use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::ChoiceError;

/// An order of lines. It is read from `rating`, `length`, `popularity` or `random`, which a `-` before it turns
/// round: `-rating` puts the hardest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sort {
    pub(crate) by: By,
    is_descending: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum By {
    Rating,
    Length,
    Popularity,
    Random,
}

impl Sort {
    /// What lines can be sorted by.
    const KEYS: [&str; 4] = ["rating", "length", "popularity", "random"];

    /// The rank of a line with this value: the least comes first. A line with no value is last either way.
    pub(crate) fn rank(self, value: Option<i64>) -> i64 {
        value.map_or(i64::MAX, |value| if self.is_descending { !value } else { value })
    }
}

impl FromStr for Sort {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Sort, ChoiceError> {
        let key = text.strip_prefix('-').unwrap_or(text);
        let mut orders = Sort::KEYS.into_iter().zip([By::Rating, By::Length, By::Popularity, By::Random]);
        match orders.find(|(known, _)| known.eq_ignore_ascii_case(key)) {
            Some((_, by)) => Ok(Sort { by, is_descending: key != text }),
            None => {
                let fault = format!("is none of {}, with or without a - before it", Sort::KEYS.join(", "));
                Err(ChoiceError::about("the order", text, &fault))
            }
        }
    }
}

/// A line's lot in a random draw. It depends on no other line, and so not on where the line stands in its file.
pub(crate) fn lot(id: &str, seed: u64) -> i64 {
    xxh3_64_with_seed(id.as_bytes(), seed).cast_signed()
}
