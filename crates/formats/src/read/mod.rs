//! Files and streams into records.

mod batch;
mod epd;
mod input;
pub(crate) mod json;
mod options;
mod sniff;
mod window;

pub use batch::Batch;
pub use input::Input;
pub use options::{Encoding, InputFormat, ReadOptions};
pub(crate) use window::{Window, cut_line, trim_blank};
