//! Makes the weights of the network: [`generate`] has Stockfish score positions, and [`fit`] learns from them.

mod fit;
mod games;
mod model;
mod sample;
mod starts;
mod teacher;

pub use fit::fit;
pub use games::generate;
