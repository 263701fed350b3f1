//! Facts about one board, with no search: who attacks what, lines, exchanges, mates in one and passed pawns.
//!
//! ```
//! use shakmaty::{Board, Square};
//! use tactica_board::Scene;
//!
//! let board: Board = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1".parse()?;
//! // The knight guards d5, so taking there gives a rook for a bishop.
//! assert_eq!(Scene::of(&board).exchange(Square::D1, Square::D5), -2);
//! # Ok::<(), shakmaty::fen::ParseFenError>(())
//! ```

mod checkmate;
mod checks;
mod exchange;
mod lines;
mod pawns;
pub mod position;
mod scene;
mod strikes;
mod values;

pub use checks::Checks;
pub use lines::Skewered;
pub use pawns::Pawn;
pub use scene::{Man, Scene, seen_by};
pub use strikes::Strike;
pub use values::{MATE, WORTHWHILE, spoils, spoils_of, value};
