//! The vocabulary that detectors speak: a [`Theme`] has a key and a definition, and a [`Detector`] gives
//! either a [`Finding`] with its evidence or a [`Rejection`] with its reason.
//!
//! Keys are open, so any crate can define a detector:
//!
//! ```
//! use tactica_motif::prelude::*;
//!
//! conditions! {
//!     NoRook => "{move} is not a rook move.",
//!     NotTheSeventh => "{move} does not reach the seventh rank.",
//! }
//!
//! static SEVENTH_RANK: Detector = Detector::new(
//!     Theme::motif("seventhRank", "Rook on the seventh", "A rook reaches the opponent's second rank."),
//!     &[seventh_rank],
//! );
//!
//! fn seventh_rank(line: &Analysis, ply: usize) -> Result<Evidence, Rejection> {
//!     let rook = line.arriving(ply);
//!     Miss::NoRook.unless(rook.role == Role::Rook)?;
//!     Miss::NotTheSeventh.unless(rook.square.rank() == line.us().relative_rank(Rank::Seventh))?;
//!     Ok(Evidence::at(ply).man("rook", rook).says("{move} puts {rook} behind the lines."))
//! }
//!
//! let line = tactica_replay::Line::parse("6k1/pp3ppp/8/8/8/8/5PPP/3R2K1 w - -", "Rd7")?;
//! let findings = SEVENTH_RANK.find(&Analysis::new(&line));
//! assert_eq!(findings[0].sentence(&line), "Rd7 puts the rook on d7 behind the lines.");
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod blanks;
mod cast;
mod detector;
mod evidence;
mod finding;
mod gain;
mod mark;
mod message;
mod proof;
mod rejection;
mod theme;

pub use blanks::Blanks;
pub use detector::{Detector, Rule};
pub use evidence::{Evidence, Part};
pub use finding::Finding;
pub use mark::Mark;
pub use message::{Argument, Message, Sentence};
pub use proof::Proof;
pub use rejection::{Condition, Rejection};
pub use theme::{Class, Example, Theme};

/// What a detector needs, in one import.
pub mod prelude {
    pub use shakmaty::{Bitboard, Color, File, Position, Rank, Role, Square, attacks};
    pub use tactica_analysis::{
        Analysis, Branch, Duty, Gain, Judge, MATE, Man, Obstacle, Prospect, Scene, Score, Service, Skewered,
        Task, Unmasked, WORTHWHILE, value,
    };
    pub use tactica_replay::Line;

    pub use crate::{Detector, Evidence, Part, Rejection, Theme, conditions, sentences};
}
