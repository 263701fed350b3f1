//! Chooses among tagged lines: by their labels, their rating or their likeness to another, and for a player's
//! homework. It reads only records, and touches no file, process, clock or thread.
//!
//! ```
//! use tactica::Line;
//! use tactica_choice::{Choice, Criteria};
//! use tactica_record::{Detail, Replayed};
//!
//! let line = Line::parse("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+ Kd7 Nxe7")?;
//! let record = Replayed::new("lesson 1", &tactica::tag(&line), Detail::Evidence);
//!
//! let mut choice = Choice::default();
//! choice.headlines = vec![tactica::theme("fork")?];
//! choice.clean = true;
//! assert!(Criteria::new(&choice)?.judge(&record)?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod changes;
mod choice;
mod clean;
mod criteria;
mod error;
mod homework;
mod likeness;
mod rating;
mod sort;

pub use changes::Vocabulary;
pub use choice::{Choice, Like};
pub use criteria::{Chosen, Criteria};
pub use error::ChoiceError;
pub use homework::{Pupil, Shortlist, Worksheet};
pub use rating::Ratings;
pub use sort::Sort;
