//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static PASSED_PAWN: Detector = Detector::new(Theme::motif("passedPawn", "Passed pawn", ""), &[]);
