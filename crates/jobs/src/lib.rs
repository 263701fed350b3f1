//! Runs Tactica over many lines or games: reads them, works on threads and engines, writes every output in the
//! order of the input, and goes on where an earlier run stopped.
//!
//! A [`Job`] says what to read and write, and one of its methods does the work. A [`Watcher`] hears of
//! warnings, bad records and progress. With one thread, a job starts none.
//!
//! ```
//! use tactica_jobs::{Format, Job, Output, Source, Tagging, Watcher};
//!
//! struct Quiet;
//! impl Watcher for Quiet {
//!     fn warning(&mut self, _: &str) {}
//!     fn error(&mut self, _: &str) {}
//! }
//!
//! let mut sheet = Vec::new();
//! let mut job = Job::default();
//! job.sources = vec![Source::bytes("a.csv", "FEN,Moves\n5k2/1QR5/8/8/8/8/8/3K4 w - -,Qb8#\n".as_bytes())];
//! job.outputs = vec![Output::writer(&mut sheet, Format::Csv)];
//! let summary = job.tag(&Tagging::default(), &mut Quiet)?;
//! assert_eq!((summary.records, summary.errors), (1, 0));
//! assert!(String::from_utf8(sheet)?.contains("Qb8#,mate,mate"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod claim;
mod coaching;
mod convert;
mod engines;
mod error;
mod filter;
mod games;
mod homework;
mod inputs;
mod job;
mod journal;
mod order;
mod output;
mod puzzles;
mod review;
mod run;
mod source;
mod summary;
mod tag;
mod watcher;

pub use annotate::Annotating;
pub use coaching::{Judging, Which};
pub use engines::{EngineSettings, Engines};
pub use error::JobError;
pub use games::Dates;
pub use homework::Homework;
pub use job::Job;
pub use journal::user_cache;
pub use output::{Format, Output};
pub use puzzles::Puzzling;
pub use review::Reviewing;
pub use source::Source;
pub use summary::Summary;
pub use tactica_choice::{Choice, ChoiceError, Like, Ratings, Sort, Vocabulary};
pub use tactica_formats::Period;
pub use tag::Tagging;
pub use watcher::{Unfinished, Watcher};
