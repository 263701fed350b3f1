//! How much a record says.

/// How much a record says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The findings with their evidence, and what to draw.
    Evidence,
    /// Their sentences too, and the verdict's story if it has one.
    Words,
}
