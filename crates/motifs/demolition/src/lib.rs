//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static DEMOLITION: Detector = Detector::new(Theme::motif("demolition", "Demolition", ""), &[]);
