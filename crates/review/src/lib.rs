//! Finds the moments of a game at which one side had a tactic, and says whether it was found or missed.
//!
//! ```
//! use tactica::Line;
//! use tactica_review::{Game, Outcome, Reviewer};
//!
//! let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
//! let game = Game::new(Line::parse(start, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")?);
//! let moments = Reviewer::new().review(&game);
//! assert_eq!(moments[0].played_san().to_string(), "Qxf7#");
//! assert_eq!((moments[0].motif().key(), moments[0].outcome()), ("mate", Outcome::Found));
//! # Ok::<(), tactica::ReplayError>(())
//! ```
//!
//! That asks the built-in engine, and [`Reviewer::review_with`] another. [`Reviewer::review_without_engine`] goes by
//! the moves, which show only the combinations that were played, and by a [`Game`]'s evaluations, which show misses
//! too. A [`PuzzleMaker`] keeps only the tactics that have one solution.

mod annotated;
mod combination;
mod course;
mod effort;
mod game;
mod moment;
mod naming;
mod played;
mod puzzle;
mod rating;
mod reviewer;
mod searched;
mod solution;
mod study;
mod swing;
mod tally;
mod weakness;

pub use game::Game;
pub use moment::{Basis, Moment, Outcome};
pub use puzzle::{Puzzle, PuzzleMaker};
pub use rating::estimate_rating;
#[doc(hidden)]
pub use rating::rating_features;
pub use reviewer::Reviewer;
#[doc(hidden)]
pub use searched::Progress;
pub use tactica_record::Course;
pub use tally::{Tally, TallyRow};
pub use weakness::Weakness;

/// What to tell someone who reviews games without an engine.
pub const WITHOUT_ENGINE: &str = "Without an engine, only games that carry evaluations can show a missed tactic; \
    the others show the combinations that were played. An engine finds the misses in every game, and checks \
    that each combination was sound.";
