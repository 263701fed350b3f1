//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static KING_HUNT: Detector = Detector::new(Theme::motif("kingHunt", "King hunt", ""), &[]);
