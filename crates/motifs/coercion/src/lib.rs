//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static COERCION: Detector = Detector::new(Theme::motif("coercion", "Coercion", ""), &[]);
