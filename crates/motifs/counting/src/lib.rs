//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static COUNTING: Detector = Detector::new(Theme::motif("counting", "Counting", ""), &[]);
