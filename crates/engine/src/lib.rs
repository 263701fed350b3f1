//! A chess engine as a source of scores and lines.
//!
//! An [`Engine`] searches positions. [`BuiltinEngine`] needs nothing installed, and [`UciEngine`] drives a program
//! such as Stockfish. An [`Analyst`] asks either what the tagger cannot tell from the board.
//!
//! ```no_run
//! use tactica::{Line, Tagger};
//! use tactica_engine::{Analyst, UciConfig, UciEngine};
//!
//! let mut engine = UciEngine::new(UciConfig::new("stockfish").option("Hash", "32")?);
//! let line = Line::parse("8/8/6q1/8/8/4NQ2/4K1pk/8 b - - 5 67", "g1=N+ Kf2 Nxf3")?;
//! let hints = Analyst::new(&mut engine).hints(&line)?;
//! assert!(Tagger::new().tag_with(&line, &hints).has("underPromotion"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyst;
mod builtin;
mod engine;
mod error;
mod uci;

pub use analyst::Analyst;
pub use builtin::BuiltinEngine;
pub use engine::{Engine, Search};
pub use error::EngineError;
pub use tactica::Variation;
pub use uci::{UciConfig, UciEngine, read_search};
