//! Files and streams into records.

mod batch;
mod epd;
mod first_move;
mod input;
mod json;
mod json_cut;
pub(crate) mod json_fields;
mod json_game;
mod json_puzzle;
mod options;
mod sniff;
mod window;

pub use batch::Batch;
pub(crate) use first_move::is_lost;
pub use input::Input;
pub(crate) use options::Reading;
pub use options::{Encoding, InputFormat, ReadOptions};
pub(crate) use window::{Window, cut_line, cut_rest, trim_blank, trim_row};
