//! Facts about a line of chess: vacated squares, opened lines, guards, pins, exchanges and threats.
//!
//! An [`Analysis`] answers questions about a line, and a [`Scene`] about one board. Nothing is computed
//! until it is asked for.
//!
//! ```
//! use tactica_analysis::Analysis;
//! use tactica_replay::{Line, shakmaty::Square};
//!
//! let line = Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", "g5 Nh5 Rxd5")?;
//! let line = Analysis::new(&line);
//! // While the knight guards d5, taking there gives a rook for a bishop.
//! assert_eq!(line.before(0).exchange(Square::D1, Square::D5), -2);
//! assert!(line.abandoned_by(1).contains(Square::D5));
//! assert_eq!(line.before(2).exchange(Square::D1, Square::D5), 3);
//! # Ok::<(), tactica_replay::ReplayError>(())
//! ```

mod analysis;
mod checkmate;
mod checks;
mod duties;
mod exchange;
mod guards;
mod lines;
mod material;
mod memo;
mod notebook;
mod offers;
mod pawns;
mod scene;
mod scores;
mod sideline;
mod threats;
mod values;
mod variations;

pub use analysis::Analysis;
#[doc(hidden)]
pub use checks::Checks;
pub use duties::{Duty, Task};
pub use lines::{Skewered, Unmasked};
#[doc(hidden)]
pub use notebook::Notebook;
pub use pawns::Pawn;
pub use scene::{Man, Scene};
pub use scores::{Comparison, Forecast, Score, Scores};
pub use sideline::Sideline;
pub use threats::Strike;
#[doc(hidden)]
pub use values::spoils_of;
pub use values::{MATE, spoils, value};
