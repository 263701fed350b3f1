//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static LINE_OPENING: Detector = Detector::new(Theme::motif("lineOpening", "Line opening", ""), &[]);
