//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static SIMPLIFICATION: Detector = Detector::new(Theme::motif("simplification", "Simplification", ""), &[]);
