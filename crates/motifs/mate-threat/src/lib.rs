//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static MATE_THREAT: Detector = Detector::new(Theme::motif("mateThreat", "Mate threat", ""), &[]);
