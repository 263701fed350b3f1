//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static OPPOSITION: Detector = Detector::new(Theme::motif("opposition", "Opposition", ""), &[]);
