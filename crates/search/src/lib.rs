//! The one judge of what wins, and the search under it. Budgets are in nodes, so the same position always
//! gets the same answer.
//!
//! [`judge`] says what a side comes out with from a position, and [`Judge`] puts that question for a line.
//! [`forced_mate`] and [`stalemate_trap`] are the exact probes that the under-promotion rule prescribes.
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

mod alternative;
mod gains;
mod judge;
mod kept;
mod mate;
mod outcome;
mod play_out;
mod position;
mod prospect;
#[cfg(test)]
mod random_play;
mod threat;
mod trap;
mod tree;
mod try_test;
mod variation;

#[doc(hidden)]
pub use alternative::Alternative;
pub use judge::Judge;
#[doc(hidden)]
pub use kept::{KEPT_FOR, kept};
pub use mate::forced_mate;
pub use outcome::{Outcome, judge};
pub use play_out::{play_along, play_out};
pub use prospect::Prospect;
pub use threat::Threat;
pub use trap::stalemate_trap;
#[doc(hidden)]
pub use tree::best_lines;
pub use tree::search;
pub use try_test::{Obstacle, Try};
