//! A worksheet for one player: their own errors, and puzzles on their weaknesses at their level.
//!
//! A [`Pupil`] sees the moments of a review and becomes a [`Worksheet`], which is offered puzzles.

mod pupil;
mod shortlist;
mod worksheet;

pub use pupil::Pupil;
pub use shortlist::Shortlist;
pub use worksheet::Worksheet;
