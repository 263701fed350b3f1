//! Reads chess lines and games from CSV, JSON Lines, PGN and EPD, and writes their tactics back.
//!
//! An [`Input`] is cut into [`Batch`]es, which is cheap. A batch can go to another thread, where it is
//! parsed into [`InputRecord`]s or [`PgnGame`]s. A [`Writer`] appends a record and its verdict to a buffer.
//!
//! ```
//! use tactica_formats::{Input, OutputFormat, ReadOptions, Writer};
//! use tactica_record::Failure;
//!
//! let sheet = "Name;FEN;Solution\nladder;5k2/1QR5/8/8/8/8/8/3K4 w - -;1. Qb8#\n";
//! let input = Input::from_reader("sheet.csv", sheet.as_bytes(), &ReadOptions::default())?;
//! let (writer, mut out) = (Writer::new(OutputFormat::Jsonl), Vec::new());
//! for batch in input {
//!     for record in batch.records() {
//!         match record.line() {
//!             Ok(line) => writer.write(&record, &tactica::tag(line), &mut out),
//!             Err(error) => writer.write_failure(&Failure::new(record.id(), error), Some(&record), &mut out),
//!         }
//!     }
//! }
//! assert!(out.starts_with(br#"{"id":"ladder","fen":"5k2/1QR5/8/8/8/8/8/3K4 w - - 0 1","moves":["b7b8"]"#));
//! # Ok::<(), tactica_formats::InputError>(())
//! ```
//!
//! The feature `review`, which is on by default, joins games to `tactica-review`. Without it, this crate
//! depends on no reviewer and no engine, and still writes stored moments.

mod annotated;
#[cfg(feature = "review")]
mod answers;
mod catalogue;
mod coaching;
mod csv;
mod error;
mod lichess;
mod moments;
mod pgn;
mod read;
mod record;
mod source;
mod stored;
#[cfg(feature = "review")]
mod tally;
mod values;
mod write;

pub use annotated::habits_table;
#[cfg(feature = "review")]
pub use answers::check_effort;
pub use catalogue::catalogue;
pub use csv::Columns;
pub use error::{InputError, Place, RecordError};
pub use pgn::{Period, PgnGame, PgnMove, PgnVariation, Player, PlayerSearch};

pub use read::{Batch, Encoding, Input, InputFormat, ReadOptions};
pub use record::InputRecord;
pub use tactica_replay::Letters;
#[cfg(feature = "review")]
pub use tally::tally_table;
pub use write::{FieldColumns, OutputFormat, Subject, Writer};

/// The most bytes that one record may have: a row, a line of JSON or EPD, or a game.
pub const MAX_RECORD_BYTES: usize = 4 << 20;

/// The most columns, keys, tags or operations that one record may have. A spreadsheet has as many columns.
pub const MAX_FIELDS: usize = 16_384;

/// The most moves and variations that one game of PGN may have in all.
pub const MAX_GAME_NODES: usize = 50_000;

/// How deep variations may be nested in PGN.
pub const MAX_VARIATION_DEPTH: usize = 256;
