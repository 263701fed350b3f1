//! A worksheet for one player: their own errors, and puzzles on their weaknesses at their level.
//!
//! A [`Pupil`] sees the moments of a review and becomes a [`Worksheet`], which is offered puzzles.

mod pupil;
mod worksheet;

pub use pupil::Pupil;
pub use worksheet::{Fit, Worksheet};
