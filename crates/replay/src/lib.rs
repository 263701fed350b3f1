//! Turns a position and its moves into a validated [`Line`].
//!
//! This is the only place where input is checked: whatever holds a `Line` holds legal chess.
//!
//! ```
//! use tactica_replay::Line;
//!
//! let line = Line::parse("5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31", "31. Nf7+ f8f7 Rg8#")?;
//! assert_eq!(line.uci(0).to_string(), "g5f7");
//! assert_eq!(line.san(1).to_string(), "Rxf7");
//! assert!(line.ends_in_mate());
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod error;
mod fen;
mod letters;
mod line;
mod movetext;
mod notation;
mod plain_fen;
mod plain_uci;
mod step;

#[doc(hidden)]
pub use error::excerpt;
pub use error::{MoveFault, ReplayError};
pub use fen::{parse_chess960_position, parse_position};
pub use letters::Letters;
pub use line::{Line, Setup};
pub use movetext::move_tokens;
pub use notation::parse_move;
pub use shakmaty;
pub use step::{PieceId, Step};
