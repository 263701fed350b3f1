//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static BREAKTHROUGH: Detector = Detector::new(Theme::motif("breakthrough", "Breakthrough", ""), &[]);
