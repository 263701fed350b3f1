//! The rating points of each feature, by name. `cargo xtask rating --write` writes this file.

pub(super) const WEIGHTS: &[(&str, i16)] = &[];
