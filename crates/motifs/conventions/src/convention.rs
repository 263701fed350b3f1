//! What the families of descriptive themes are made of.

use tactica_motif::prelude::*;
use tactica_replay::Step;

/// A theme that has no evidence, and the test for it.
pub(crate) struct Convention {
    pub(crate) theme: Theme,
    pub(crate) holds: fn(&Analysis) -> bool,
}

/// Our moves.
pub(crate) fn our_steps<'a>(line: &'a Analysis) -> impl Iterator<Item = &'a Step> {
    line.our_plies().map(|ply| line.step(ply))
}
