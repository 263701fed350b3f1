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
mod cache;
mod claim;
mod coaching;
mod convert;
mod destination;
mod draft;
mod engines;
mod error;
mod filter;
mod format;
mod given;
mod guard;
mod hinter;
mod homework;
mod inputs;
mod job;
mod journal;
mod lines;
mod naming;
mod order;
mod output;
mod puzzles;
mod review;
mod run;
mod sink;
mod source;
mod stats;
mod summary;
mod tag;
mod tagging;
mod title;
mod watcher;

pub use annotate::Annotating;
pub use cache::user_cache;
pub use coaching::{Judging, Which};
pub use engines::{EngineSettings, Engines};
pub use error::JobError;
pub use filter::{Choice, ChoiceError, Like, Ratings, Sort, Vocabulary};
pub use format::Format;
pub use given::GivenLine;
pub use homework::Homework;
pub use job::Job;
pub use output::Output;
pub use puzzles::Puzzling;
pub use review::{Dates, Period, Reviewing};
pub use source::Source;
pub use summary::Summary;
pub use tagging::Tagging;
pub use watcher::{Unfinished, Watcher};
