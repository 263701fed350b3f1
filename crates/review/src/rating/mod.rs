//! How hard a line is to find, on the scale of Lichess's puzzle ratings.

mod features;
mod weights;

use tactica_record::Replayed;

pub use features::rating_features;

/// Lichess rates no puzzle below the first, and very few above the second.
const RATINGS: (f64, f64) = (400.0, 3000.0);

/// The rating that Lichess's solvers would be expected to give a line as a puzzle. It is a weighted sum of the
/// line's features, and `docs/accuracy.md` gives its error.
///
/// ```
/// use tactica::Line;
/// use tactica_record::{Detail, Replayed};
///
/// let rated = |fen, moves| {
///     let line = Line::parse(fen, moves).unwrap();
///     tactica_review::estimate_rating(&Replayed::new("", &tactica::tag(&line), Detail::Evidence))
/// };
/// let back_rank = rated("6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "Rd8#");
/// let quiet_start = rated("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -", "g5 Nh5 Rxd5");
/// assert!(back_rank < 1000 && back_rank + 300 < quiet_start);
/// ```
pub fn estimate_rating(record: &Replayed) -> u32 {
    let weight = |name: &str| {
        let index = weights::WEIGHTS.binary_search_by_key(&name, |&(known, _)| known);
        index.map_or(0.0, |index| f64::from(weights::WEIGHTS[index].1))
    };
    let sum: f64 = rating_features(record).iter().map(|(name, value)| weight(name) * value).sum();
    sum.clamp(RATINGS.0, RATINGS.1).round() as u32
}
