//! A learnt evaluation: a small efficiently updatable network (NNUE).
//!
//! Each side sees the board as one input for every man on its square. One hidden layer, shared by both sides, sums
//! them. Its squared and clipped values, the mover's first, make the score, along with a table of men on squares that
//! keeps counting material where the hidden layer is saturated. The number of men picks the last layer.
//!
//! All of it is integer arithmetic, so a score is the same on every machine. `cargo xtask train` makes the weights.
//!
//! ```
//! use shakmaty::{Board, Color, Square};
//! use tactica_network::Accumulator;
//!
//! let mut board = Board::new();
//! assert!(Accumulator::new().evaluate(&board, Color::White).abs() < 100);
//! board.discard_piece_at(Square::D8);
//! assert!(Accumulator::new().evaluate(&board, Color::White) > 500);
//! ```

mod accumulator;
pub mod shape;
mod weights;

pub use accumulator::Accumulator;
pub use weights::Weights;
