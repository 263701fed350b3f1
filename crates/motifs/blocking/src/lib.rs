//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static BLOCKING: Detector = Detector::new(Theme::motif("blocking", "Blocking", ""), &[]);
