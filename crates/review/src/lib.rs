//! Annotates a game, finds the moments at which one side had a tactic, and teaches from a player's errors.
//!
//! ```
//! use tactica::Line;
//! use tactica_review::{Game, MomentOutcome, Reviewer};
//!
//! let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
//! let game = Game::new(Line::parse(start, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")?);
//! let moments = Reviewer::new().review(&game);
//! assert_eq!(moments[0].played_san().to_string(), "Qxf7#");
//! assert_eq!((moments[0].motif().key(), moments[0].outcome()), ("mate", MomentOutcome::Found));
//! # Ok::<(), tactica::ReplayError>(())
//! ```
//!
//! That asks the built-in engine, and [`Reviewer::review_with`] another. [`Reviewer::review_without_engine`] goes by
//! the moves, which show only the combinations that were played, and by a [`Game`]'s evaluations, which show misses
//! too. [`Reviewer::annotate`] and a [`PuzzleMaker`] rest on the same pass over the game as a review, so they agree with it.
//! A [`Tally`] counts a player's errors by motif and a [`HabitTally`] by how they came about, and an [`ExerciseMaker`]
//! sets them as [`lessons`].

mod accuracy;
mod annotation;
mod clocks;
mod combination;
mod course;
mod decision;
mod evaluations;
mod examined;
mod exercise;
mod game;
mod habits;
mod lessons;
mod moment;
mod naming;
mod played;
mod puzzle;
mod rating;
mod repeats;
mod reviewer;
mod solution;
mod swing;
mod tally;
mod turning_point;
mod weakness;

pub use exercise::ExerciseMaker;
pub use game::{Game, Termination};
pub use habits::HabitTally;
pub use lessons::lessons;
pub use moment::Moment;
pub use puzzle::{Puzzle, PuzzleMaker};
pub use rating::{estimate_rating, rating_features};
pub use reviewer::{Reviewer, Study};
pub use tactica_coach::Scope;
pub use tactica_record::{Basis, Course, MomentOutcome};
pub use tally::{Tally, TallyRow};
pub use weakness::Weakness;

/// What to tell someone who reviews games without an engine.
pub const WITHOUT_ENGINE: &str = "Without an engine, only games that carry evaluations can show a missed tactic; \
    the others show the combinations that were played. An engine finds the misses in every game, and checks \
    that each combination was sound.";

#[cfg(doctest)]
#[doc = include_str!("../../../docs/annotate.md")]
struct Manual;
