//! To be written.

use tactica_motif::prelude::*;

/// To be written.
pub static WEAK_BACK_RANK: Detector = Detector::new(Theme::motif("weakBackRank", "Weak back rank", ""), &[]);
