//! Facts about a line of chess: vacated squares, opened lines, guards, pins, exchanges and threats.
//!
//! An [`Analysis`] answers questions about a line, and a [`Scene`] about one board. Whether something wins is
//! put to the line's [`Judge`]. Nothing is computed until it is asked for.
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
mod duties;
mod guards;
mod lines;
mod material;
mod memo;
mod offers;
mod play_out;
mod prospect;
mod scores;
mod service;
mod threats;
mod tree;
mod trial;
mod try_test;
mod winning;

pub use analysis::Analysis;
pub use duties::{Duty, Task};
pub use lines::Unmasked;
pub use offers::Sideline;
pub use play_out::{play_along, play_out};
pub use prospect::Prospect;
pub use scores::{Comparison, Scores};
pub use service::Service;
pub use tactica_board::{MATE, Man, Pawn, Scene, Skewered, Strike, WORTHWHILE, spoils, value};
pub use tactica_search::{Effort, Gain, Judge, Score, Standing, Threat, UnknownEffort, Variation};
pub use tree::{Branch, Kind};
pub use try_test::{Obstacle, Try};
