//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static DEFENCE: Detector = Detector::new(Theme::motif("defence", "Defence", ""), &[]);
