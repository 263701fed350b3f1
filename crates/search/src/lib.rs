//! The one judge of what wins, and the searches under it. Budgets are in nodes, so the same position always
//! gets the same answer.
//!
//! A [`Judge`] answers for one line and its variations, and says what is won as a [`Gain`]. [`judge`] puts one question
//! about a position. [`best_lines`] is the search at full strength, and [`Draw`] and [`overrule`] are what is known
//! without one. [`forced_mate`] and [`stalemate_trap`] are the exact probes that the under-promotion rule prescribes.
//!
//! ```
//! use tactica_replay::parse_position;
//!
//! // Saavedra's position after c8=Q: the rook offers itself on c4.
//! let position = parse_position("2Q5/8/8/8/3r4/8/2K5/k7 b - - 0 1")?;
//! assert!(tactica_search::stalemate_trap(&position).is_some());
//! assert!(tactica_search::forced_mate(&position, 3).is_none());
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod budget;
mod counts;
mod effort;
mod full;
mod gain;
mod judge;
mod kept;
mod known;
mod mate;
mod material;
mod outcome;
mod proof;
#[cfg(test)]
mod random_play;
mod score;
mod threat;
mod trap;
mod tree;

pub use budget::Budget;
pub use effort::{Effort, UnknownEffort};
pub use full::memory::Memory;
pub use full::{best_lines, best_lines_without, iterations};
pub use gain::Gain;
pub use judge::{Judge, judge};
pub use kept::Kept;
pub use known::{Draw, is_solved, overrule, reversible_past};
pub use mate::forced_mate;
pub use outcome::Outcome;
pub use proof::Claim;
pub use score::{PAWN, Score, Standing, Variation};
pub use threat::Threat;
pub use trap::stalemate_trap;
