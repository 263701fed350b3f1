//! The rows of Lichess's puzzle database, whose first move is the opponent's.

use crate::values::is_named;

/// The columns of the database. Newer copies have [`DAILY_DATE`] after them.
pub(crate) const COLUMNS: [&str; 10] = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
    "GameUrl",
    "OpeningTags",
];

pub(crate) const DAILY_DATE: &str = "DailyDate";

/// Columns that only the database has.
const MARKS: [&str; 3] = ["RatingDeviation", "NbPlays", "OpeningTags"];

/// What the names of a record's columns or keys say of where it comes from. They never settle it: a line of
/// Lichess's also has an even number of moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    None,
    /// There is a `PuzzleId`, as a sheet of anyone's may have.
    Id,
    Database,
}

impl Likeness {
    pub(crate) fn of<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Likeness {
        let has = |key: &str| names.clone().any(|name| is_named(name, key));
        if MARKS.into_iter().any(has) {
            Likeness::Database
        } else if has("PuzzleId") {
            Likeness::Id
        } else {
            Likeness::None
        }
    }
}
