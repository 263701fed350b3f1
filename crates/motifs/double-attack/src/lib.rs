//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static DOUBLE_ATTACK: Detector = Detector::new(Theme::motif("doubleAttack", "Double attack", ""), &[]);
